# For .github/workflows/ of a repository that holds a spec, a policy, and a checkout of Assay in assay/.
# It needs an Assay that keeps its runs, in which one run of the spec has been approved.
name: model gate
on: pull_request
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    env:
      ASSAY: assay/assay
      ASSAY_URL: ${{ vars.ASSAY_URL }}
      ASSAY_TOKEN: ${{ secrets.ASSAY_TOKEN }}
    steps:
      - uses: actions/checkout@v4
        with: {submodules: true}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: assay/examples/gate/pipeline.sh spec.yaml --policy policy.yaml
      - if: always() && hashFiles('gate.md') != ''
        run: cat gate.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with: {name: gate, path: gate.xml}
