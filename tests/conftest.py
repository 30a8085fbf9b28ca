import io
import sys

import pytest
import windows
from harness import Shell, average
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

if windows.WINDOWS:
    windows.adapt()


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Every test starts in an empty folder, with none of the developer's settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    for name in ("SOLOSLINGER_CAMPAIGN", "VISUAL", "EDITOR", "PAGER", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    config = tmp_path_factory.mktemp("config")
    for name in ("XDG_CONFIG_HOME", "HOME" if sys.platform == "darwin" else "APPDATA"):
        monkeypatch.setenv(name, str(config))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Player")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "player@example.com")


@pytest.fixture(autouse=True, scope="module")
def small_caches():
    """Each command of a test reads the tables afresh, and the rules' caches would keep them all."""
    yield
    for name, module in list(sys.modules.items()):
        if name.startswith(("soloslinger.games", "soloslinger.play")):
            for it in vars(module).values():
                if hasattr(it, "cache_clear"):
                    it.cache_clear()


@pytest.fixture
def table():
    return average()


@pytest.fixture
def shell(capsys):
    return Shell(capsys)


@pytest.fixture
def cli(shell):
    """The command line, with a campaign under way."""
    return shell.start()
