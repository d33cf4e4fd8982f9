import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Work in an empty folder, with an address for the Master Vault that opens no connection."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FORGEHALL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("FORGEHALL_MASTER_VAULT", "none:")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("FORGEHALL_DEBUG", raising=False)
    return tmp_path / "home"
