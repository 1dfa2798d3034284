PYTHON ?= python3
BIN := .venv/bin
LIBRARY := .venv/library
READY := .venv/ready
NOTEBOOKS := $(BIN)/python nbs/_scripts/run_notebooks.py
BENCHMARKS ?= images incremental photos sag defaults oracles explorer many beam kinds paths scaling \
	detections answers flips rules audit
DEVICE ?= cuda
EXPERIMENTS ?= reproduce mnist

.PHONY: demo test install-check gpu-check lint lab notebooks experiments bench docs

demo: $(LIBRARY)  ## Explain a pretrained network on a photograph
	$(BIN)/lmea explain "$$($(BIN)/python -c 'import skimage.data as d; print(d.data_dir)')/coffee.png" \
		--model vit_tiny_patch16_224 --out demo --overwrite

test: lint  ## Every check; the notebooks are the tests
	$(NOTEBOOKS)

install-check:  ## Install a wheel and a git URL in a new environment, and run them
	$(PYTHON) nbs/_scripts/check_install.py

gpu-check: $(READY)  ## On a machine with a GPU: run every entry point there, and time the main calls
	LMEA_TEST_DEVICE=$(DEVICE) $(NOTEBOOKS) nbs/models/12_second_device.ipynb
	$(BIN)/python -c "from lmea.benchmarks.gpu import main; main('$(DEVICE)')"

lint: $(READY)
	$(BIN)/python nbs/_scripts/generate.py --check
	$(BIN)/python nbs/_scripts/check_layout.py
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/ruff check nbs
	$(BIN)/ruff format --check nbs
	$(BIN)/ruff check --isolated --select F,E402 lmea
	$(BIN)/mypy lmea nbs/_scripts

lab: $(READY)  ## Open the notebooks
	$(BIN)/jupyter lab nbs/index.ipynb

notebooks: $(READY)  ## Export lmea/, rerun every cell and store the outputs, and write the README
	$(BIN)/nbdev-export
	$(NOTEBOOKS) --save --slow
	$(BIN)/nbdev-clean
	$(BIN)/python nbs/_scripts/generate.py

bench: $(READY)  ## Measure side by side with the peers; leave the machine idle
	for name in $(BENCHMARKS); do $(BIN)/python -c "from lmea.benchmarks.$$name import main; main()" || exit 1; done
	$(NOTEBOOKS) --save nbs/benchmarks nbs/index.ipynb
	$(BIN)/nbdev-clean
	$(BIN)/python nbs/_scripts/generate.py

experiments: $(READY)  ## Rerun the papers' experiments and redraw their figures; it resumes
	for name in $(EXPERIMENTS); do $(BIN)/python -c "from lmea.experiments.$$name import main; main()" || exit 1; done
	$(NOTEBOOKS) --save --slow nbs/paper
	$(BIN)/nbdev-clean

docs:  ## Build the site in _docs/; it needs Quarto
	$(PYTHON) nbs/_scripts/docs.py

$(LIBRARY): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/pip install -c constraints.txt -e .
	touch $@

# Some peers come without their dependencies: they pin an old NumPy or Matplotlib, or pull in spaCy or a
# second XGBoost.
$(READY): $(LIBRARY)
	$(BIN)/pip install -c constraints.txt -e ".[dev,cluster,onnx,text,torchray]"
	$(BIN)/pip install -c constraints.txt --no-deps dice-ml vision-explanation-methods rex-xai anchor-exp
	touch $@
