FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 HF_HOME=/opt/model
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m venv /opt/tailgate \
    && /opt/tailgate/bin/pip install --constraint constraints.txt .
RUN /opt/tailgate/bin/python -P -c "from bot.judge import model; model.fetch()" \
    && chmod -R a+rX /opt/model

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data tailgate \
    && install -d -o tailgate -g tailgate /data
COPY --from=build /opt/tailgate /opt/tailgate
COPY --from=build /opt/model /opt/model
ENV PATH=/opt/tailgate/bin:$PATH \
    HF_HOME=/opt/model \
    HF_HUB_OFFLINE=1 \
    TAILGATE_DATABASE=/data/tailgate.db \
    TAILGATE_HEALTH_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
# http.client, because urllib would send even this to a proxy.
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['TAILGATE_HEALTH_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["tailgate"]
CMD ["run"]
