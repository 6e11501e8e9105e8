PYTHON ?= python3
BIN := .venv/bin
WORLD ?= world.lethe
TESTS ?= --ignore tests/test_packaging.py
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick browser lowest soak coverage lint build bundle bench findings findings-models replay replay-model pins

run: .venv/.run  ## Set up, and open The Grain Thief in a browser; again, and it goes on from where it stopped
	test -e "$(WORLD)" || $(BIN)/lethe run grain-thief --ticks 150 --world "$(WORLD)"
	exec $(BIN)/lethe serve --open --world "$(WORLD)"

# As the command sets it: the threads of one worker would spin on the cores of the others.
test quick: export OPENBLAS_NUM_THREADS = 1

test: browser  ## Run the tests
	$(BIN)/pytest -n auto --dist worksteal

# What starts browsers, servers or installers, loads LiteLLM, or runs worlds at length.
SLOW := web http faults simulation experiments findings test_packaging.py test_platforms.py \
	docs/test_commands.py docs/test_examples.py analytics/test_odd_paths.py analytics/test_tables.py \
	players game/test_a_game_over_http.py history/test_branches.py history/test_determinism.py history/test_recordings.py \
	assistant/test_dashboard_hosting.py assistant/test_mcp.py assistant/test_store.py \
	minds/test_language_mind.py minds/test_minds.py minds/test_providers.py minds/test_rate_limits.py \
	minds/test_wire.py minds/test_without_minilm.py

quick: .venv/.dev  ## Run all but the slow tests, in two or three minutes
	$(BIN)/pytest -n logical --dist worksteal $(addprefix --ignore=tests/,$(SLOW)) \
		--deselect tests/api/test_tell.py::test_a_model_words_the_telling

browser: .venv/.dev  ## Find a browser for the tests, or install one
	$(BIN)/python -m tests.web.chromium

lowest: browser  ## Run TESTS on the lowest version of each dependency that pyproject.toml allows
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip compile pyproject.toml --extra cluster --resolution lowest-direct --only-binary :all: \
		--no-deps > .venv/lowest/pins.txt
	$(BIN)/uv pip install --quiet --python .venv/lowest --constraint .venv/lowest/pins.txt --editable '.[dev]'
	.venv/lowest/bin/pytest -n auto --dist worksteal $(TESTS)

soak: .venv/.dev  ## Run the simulation of faults on a hundred new seeds, 200 real kills, hang-ups and lost files, and a long fuzz
	$(BIN)/python -m tests.simulation
	$(BIN)/python -m tests.faults
	FUZZ_EXAMPLES=400 SCHEMATHESIS_EXAMPLES=40 $(BIN)/pytest tests/faults/test_fuzz.py tests/http/test_schema.py

coverage: browser  ## Run the tests with coverage, which is several times slower
	$(BIN)/pytest -n auto --dist worksteal --cov --cov-report=term

lint: .venv/.dev  ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

build: .venv/.dev  ## Build the wheel and the source archive in dist/
	$(BIN)/python -m build

bundle: .venv/.dev  ## Build dist/lethe.mcpb, for Claude Desktop
	$(BIN)/python bundle/build.py dist/lethe.mcpb

bench: .venv/.dev  ## Measure speed and size; run it on an idle machine
	$(BIN)/python -m benchmarks

findings: .venv/.dev  ## Run every study that needs no model, and write its results up. It takes about 45 minutes on two cores
	$(BIN)/python -m findings.human --jobs 2
	$(BIN)/python -m findings.build
	$(BIN)/python -m findings.pages

findings-models: .venv/.dev  ## Start three small local models, and run their study, which takes many hours
	$(BIN)/python -m findings.build models

replay: .venv/.run  ## Record the Grain Thief in replay/ again
	$(BIN)/python replay/record.py

replay-model: .venv/.run  ## Start a small local model, and record the Grain Thief with it again
	$(BIN)/python replay/local_model.py

pins: .venv/.dev  ## Choose the newest versions that install together
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lethe needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# uv installs several times faster than pip. It is 40 MB, so unless it is there already it is fetched for the one job.
UV = $(or $(wildcard $(BIN)/uv),.venv/installer/bin/uv)
define install
	test -e $(UV) || $(BIN)/python -m pip install --quiet --constraint constraints.txt --target .venv/installer uv
	$(UV) pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable $(1)
	@rm -rf .venv/installer
endef

# Python compiles a module when it first imports it. If it is told to keep no bytecode, it would do so at every start.
.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(call install,.)
	$(if $(PYTHONDONTWRITEBYTECODE),$(BIN)/python -m lethe_api.precompile)
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(call install,'.[dev]')
	$(BIN)/python -m lethe_api.precompile
	@$(BIN)/pytest --help > /dev/null  # compiles pytest and its plugins
	@touch $@ .venv/.run
