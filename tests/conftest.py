def pytest_addoption(parser):
    parser.addoption("--repin", action="store_true", help="rewrite tests/public_api.txt from the source")
