"""Which Python runs the lessons."""

from jupyter_client.kernelspec import KernelSpecManager


class ThisPythonOnly(KernelSpecManager):
    """Ignore installed kernels: the user's own "python3" may be one without the course."""

    def _kernel_dirs_default(self) -> list[str]:
        return []
