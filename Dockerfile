FROM python:3.13-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md openapi.yaml ./
COPY referee ./referee
RUN pip install --no-cache-dir --constraint constraints.txt . && rm -r /src

WORKDIR /
USER 10001:10001
ENV REFEREE_HOST=0.0.0.0 REFEREE_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s \
    CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s%s/healthz' % (os.environ['REFEREE_PORT'], os.getenv('SCRIPT_NAME', '')), timeout=2)"]
CMD ["referee", "serve"]
