project:
  type: website
  render: ["nbs/*.ipynb", "nbs/*/*.ipynb", data/README.md, CHANGELOG.md, CONTRIBUTING.md]

website:
  title: lmea
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - nbs/index.ipynb
      - { section: Guides, contents: nbs/guides/*.ipynb }
      - { section: The papers, contents: nbs/paper/*.ipynb }
      - { section: Calls and results, contents: nbs/??_*.ipynb }
      - { section: Core, contents: nbs/core/*.ipynb }
      - { section: Models and outputs, contents: nbs/models/*.ipynb }
      - { section: Inputs, contents: nbs/subjects/*.ipynb }
      - { section: Oracles, contents: nbs/oracles/*.ipynb }
      - { section: Probabilistic, contents: nbs/probabilistic/*.ipynb }
      - { section: Whole data sets, contents: nbs/batch/*.ipynb }
      - { section: The audit, contents: nbs/auditing/*.ipynb }
      - { section: The explorer, contents: nbs/explorer/*.ipynb }
      - { section: The guides' data, contents: nbs/datasets/*.ipynb }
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
