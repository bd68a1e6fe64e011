"""Where tests/install_peers.sh puts the tools that spirelle is checked against."""

import os
import sys
from pathlib import Path

PEERS = Path(os.environ.get("SPIRELLE_PEERS") or "~/.cache/spirelle-peers").expanduser().absolute()


def site_packages() -> Path:
    """The folder of the tools that come as Python packages."""
    return next(PEERS.glob("py/lib/python*/site-packages"))


def use_their_python() -> None:
    """Starts this script again in the peers' Python, unless it runs there already."""
    if Path(sys.prefix).resolve() != (PEERS / "py").resolve():
        if not (PEERS / "py/pyvenv.cfg").exists():
            sys.exit(f"{PEERS / 'py'} is not a Python venv; set SPIRELLE_PEERS")
        os.execv(PEERS / "py/bin/python", [str(PEERS / "py/bin/python"), *sys.argv])


def scenario_runner() -> Path:
    return site_packages() / "scenario_runner/binaries/bin/scenario-runner"


def vulkan_env() -> dict[str, str]:
    """The variables that select Mesa's CPU driver, under Arm's emulation of the ML extensions."""
    layer = site_packages() / "emulation_layer/deploy"
    return {
        "LD_LIBRARY_PATH": f"{layer / 'lib'}:{PEERS / 'conda/lib'}",
        "VK_LAYER_PATH": str(layer / "share/vulkan/explicit_layer.d"),
        "VK_INSTANCE_LAYERS": "VK_LAYER_ML_Graph_Emulation:VK_LAYER_ML_Tensor_Emulation",
        "VK_DRIVER_FILES": ":".join(map(str, PEERS.glob("conda/share/vulkan/icd.d/lvp_icd*.json"))),
    }
