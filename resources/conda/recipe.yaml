# The engine without Qt: orrery-cli, the library and the Python package. See docs/python.md.
package:
  name: orrery
  version: 0.3.0

source:
  - path: ../..
  # conda-forge lacks these two small C libraries, so they are linked in. `./dev conda` unpacks their sources here.
  - path: ../../build/conda/libcsv
    target_directory: linked/csv
    use_gitignore: false
  - path: ../../build/conda/erfa
    target_directory: linked/erfa
    use_gitignore: false

build:
  script: build.sh

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cmake
    - ninja
  host:
    - python
    - pybind11
    - cli11
    - eigen 3.4.*
    - icu
    - libegl-devel
    - libgl-devel
    - libhwy
    - nlohmann_json
    - openssl
    - pugixml
    - simdjson
    - tbb-devel
  run:
    - python
    - numpy
  # Only their headers are used. A GPU's driver is loaded at run time, if there is one.
  ignore_run_exports:
    from_package:
      - libegl-devel
      - libgl-devel

tests:
  - script:
      - orrery-cli scan trappist-1 --until 10d --vary bodies.h.orbit.e=0:0.1:4 --measure megno --csv cli.csv
      - >-
        python -c "import orrery;
        orrery.scan_to_csv('python.csv', 'trappist-1', '10d', {'bodies.h.orbit.e': '0:0.1:4'})"
      - cmp cli.csv python.csv

about:
  summary: Gravity and cloth simulations that show how far they can be trusted
  license: GPL-3.0-or-later
  license_file:
    - LICENSE
    - linked/csv/COPYING.LESSER
    - linked/erfa/LICENSE
