name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  SERVICES: market-feed-service,persona-service,dialogue-service,inference-gateway,run-service,scoring-service

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      ASSAY_REFERENCE_DATA: ${{ github.workspace }}/target/reference
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the tools
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq redis-server fonts-noto-cjk
          deploy/tools >>"$GITHUB_PATH"
      - name: Check the deployment files
        run: |
          deploy/fetch-crds "$ASSAY_REFERENCE_DATA/k8s-crds"
          deploy/check
      - name: Check the scripts, and the Python and JavaScript code
        run: |
          git grep -lzE '^#!.*\b(ba)?sh$' -- ':!*.md' | xargs -0 shellcheck
          integrations/check
          dashboard/check
          e2e/schemathesis --version
      # The runner has a Docker engine, so the tests take their servers from Testcontainers.
      - run: mvn -B -ntp -Pslow verify
      - if: failure()
        uses: actions/upload-artifact@v4
        with: {name: logs, path: "**/target/logs"}

  images:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    strategy:
      fail-fast: false
      matrix:
        include:
          - {kind: jvm, suffix: "", flags: ""}
          - {kind: native, suffix: -native, flags: -Dnative -Dquarkus.native.container-build=true}
    name: images (${{ matrix.kind }})
    env:
      ASSAY_TAG: build
      ASSAY_CLI_TAG: build
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - name: Build
        run: >-
          mvn -B -ntp -Dquick -Dmaven.test.skip -Dimages -Dimages.tag=build ${{ matrix.flags }}
          -pl "$SERVICES,cli" -am package
      - name: Smoke test
        run: |
          deploy/compose/secrets >.env
          docker compose up --wait --wait-timeout 600
          deploy/compose/smoke
      - if: failure()
        run: docker compose logs
      # IMAGE_PREFIX is a registry and a folder in it, such as registry.example.com/team.
      - name: Publish
        if: github.ref_type == 'tag' && vars.IMAGE_PREFIX != ''
        env:
          PREFIX: ${{ vars.IMAGE_PREFIX }}
          REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
          SUFFIX: ${{ matrix.suffix }}
        run: |
          docker login "${PREFIX%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
          names=${SERVICES//,/ }
          [ -n "$SUFFIX" ] || names+=" cli"
          for name in $names; do
            image=$PREFIX/assay-$name:${GITHUB_REF_NAME#v}$SUFFIX
            docker tag "assay/assay-$name:build" "$image"
            docker push "$image"
          done
