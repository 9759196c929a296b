# tests/services/check_deploy.py replays these steps. See docs/deploying.md.
FROM python:3.11-slim-bookworm

ENV PATH=/opt/lampsite/bin:$PATH
COPY . /src
RUN python3 -m venv /opt/lampsite \
    && pip install --no-cache-dir --constraint /src/constraints.txt '/src[postgres,redis]' \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home lampsite \
    && install --directory --owner lampsite --group lampsite --mode 700 /data /backups

# Large uploads pass through TMPDIR, so the site writes nowhere but in its volume.
ENV LAMPSITE_DATA_DIR=/data TMPDIR=/data PORT=8000
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python3", "-m", "lampsite.operations.serving.probe"]
CMD ["lampsite", "serve", "--host", "0.0.0.0"]
