FROM python:3.11-slim

WORKDIR /src
COPY . .
# The server cannot write bytecode, so it is made here, for only what Lethe imports. -P keeps /src off the path.
RUN pip install --no-cache-dir --no-compile --constraint constraints.txt . && python -P -m lethe_api.precompile
RUN useradd --create-home --uid 1000 lethe && install --directory --owner lethe /data

# Listening on 0.0.0.0 needs LETHE_TOKEN, which is given when the container is run.
ENV LETHE_HOST=0.0.0.0 \
    LETHE_PORT=8090 \
    LETHE_WORLD=/data/world.lethe \
    LETHE_LEDGER=/data/ledger.sqlite \
    LETHE_MODEL_DIR=/data/models

USER lethe
WORKDIR /data
VOLUME /data
EXPOSE 8090

HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/api/health' % os.environ['LETHE_PORT'])"]
CMD ["lethe", "serve"]
