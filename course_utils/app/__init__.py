"""The `course` command, JupyterLab's settings and the notebook build."""
