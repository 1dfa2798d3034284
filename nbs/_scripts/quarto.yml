project:
  type: website
  render: [nbs/index.ipynb, "nbs/*/*.ipynb", data/README.md, CHANGELOG.md, CONTRIBUTING.md]

website:
  title: lmea
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - nbs/index.ipynb
      - { section: Guides, contents: nbs/guides/*.ipynb }
      - { section: Theory, contents: nbs/theory/*.ipynb }
      - { section: The papers' experiments, contents: nbs/paper/*.ipynb }
      - { section: Core, contents: nbs/core/*.ipynb }
      - { section: Inputs, contents: nbs/inputs/*.ipynb }
      - { section: Oracles, contents: nbs/oracles/*.ipynb }
      - { section: Probabilistic, contents: nbs/probabilistic/*.ipynb }
      - { section: Results, contents: nbs/results/*.ipynb }
      - { section: Whole data sets, contents: nbs/batch/*.ipynb }
      - { section: The audit, contents: nbs/audit/*.ipynb }
      - { section: The explorer, contents: nbs/explorer/*.ipynb }
      - { section: The experiments' parts, contents: nbs/experiments/*.ipynb }
      - { section: Benchmarks, contents: nbs/benchmarks/*.ipynb }
      - data/README.md
      - CHANGELOG.md
      - CONTRIBUTING.md

format:
  html:
    theme: cosmo
    toc: true
    html-math-method: mathml
