# conda env create -f environment.yml && conda activate find-the-function && course open
name: find-the-function
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - charset-normalizer>=3.4
  - ipykernel>=7.4
  - ipywidgets>=8.1.7
  - jupyterlab>=4.4
  - matplotlib-base>=3.10
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=2.2
  - pillow>=10
  - pip
  - pip:
      - jupyterlab-slideshow>=0.3.4
      - -e .
