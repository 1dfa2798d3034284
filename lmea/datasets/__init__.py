"""The data sets and small models that the guides use."""
