name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The app runs only on a Linux at least as new as the one that built it.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install Qt's system libraries and the fonts
        if: runner.os == 'Linux'
        run: |
          sudo python3 -c "import run; run.provide_qt_libraries()"
          sudo apt-get update -qq
          sudo apt-get install -qq --yes fonts-dejavu-core fonts-noto-cjk
      - name: Test
        run: python run.py test
      - name: Build the app
        run: python run.py app
      - name: Use the app
        run: python packaging/check_app.py
      - name: Pack it with its links and permissions
        shell: bash
        run: |
          cd dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "adaboost-gui-$RUNNER_OS.zip" "AdaBoost GUI"
          else
            zip -qry "adaboost-gui-$RUNNER_OS.zip" "AdaBoost GUI"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: adaboost-gui-${{ runner.os }}
          path: dist/*.zip
