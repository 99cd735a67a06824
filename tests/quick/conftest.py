from tests.table.conftest import store
from tests.web.conftest import client, patience

__all__ = ["client", "patience", "store"]
