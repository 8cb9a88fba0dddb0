import logging
import os
import traceback

import pytest

from reportgen.errors import InputError
from tests.data.tables import assert_same, customers, days_ago, prepared

sqlalchemy = pytest.importorskip("sqlalchemy")

TABLE = customers(80)
VARIABLE = "REPORTGEN_TEST_DATABASE_URL"


@pytest.fixture(scope="module")
def database():
    """The name of a table in the server that .ci/postgres starts."""
    if VARIABLE not in os.environ:
        pytest.skip(f"{VARIABLE} is not set")
    name = f"customers_{os.getpid()}"
    engine = sqlalchemy.create_engine(os.environ[VARIABLE], poolclass=sqlalchemy.NullPool)
    table = TABLE.assign(place=range(80), signup=days_ago(range(80)).date)
    table.to_sql(name, engine, index=False, dtype={"balance": sqlalchemy.Numeric(12, 2)})
    yield name
    with engine.begin() as connection:
        connection.exec_driver_sql(f"drop table {name}")


def queried(query, **data):
    return prepared(None, query=query, url_env=VARIABLE, **data)


def test_a_query_is_read_with_its_types_and_its_own_percent_signs_and_colons(database):
    columns = "customer_id, region, tickets, balance, churned::int::boolean"
    assert_same(queried(f"select {columns} from {database} where region not like '%:x%' order by place"), TABLE)


def test_dates_from_a_query_date_the_run_and_the_url_is_nowhere_in_the_result(database, caplog):
    with caplog.at_level(logging.DEBUG):
        dataset = queried(f"select *, gen_random_uuid() as token from {database} order by place", exclude=["place"])
    assert (dataset.period, dataset.columns.set_aside["token"]) == ("2026-09", "id")
    assert sqlalchemy.make_url(os.environ[VARIABLE]).password not in repr(dataset) + caplog.text


def test_a_query_cannot_change_the_database(database):
    with pytest.raises(InputError, match="read-only"):
        queried(f"delete from {database} returning *")


def test_a_bad_query_gets_the_servers_reason(database):
    with pytest.raises(InputError, match='column "nothing" does not exist'):
        queried(f'select 1 as a, {database}.* from {database} order by "nothing"')


def test_a_refused_login_shows_no_part_of_the_url(database, monkeypatch, capfd):
    url = sqlalchemy.make_url(os.environ[VARIABLE]).set(password="mistyped-secret")
    monkeypatch.setenv(VARIABLE, url.render_as_string(hide_password=False))
    with pytest.raises(InputError, match=f"Cannot connect to the database in {VARIABLE}") as refusal:
        queried("select 1")
    shown = "".join(traceback.format_exception(refusal.value, limit=0)) + "".join(capfd.readouterr())
    assert not any(part in shown for part in (url.password, url.host, str(url.port)))


@pytest.mark.parametrize(
    "url", ["user:secret@nowhere", "nosuchdb://user:secret@/db", "postgresql://user:secret@:port/db"]
)
def test_a_malformed_url_is_not_repeated(monkeypatch, url):
    monkeypatch.setenv(VARIABLE, url)
    with pytest.raises(InputError, match=VARIABLE) as refusal:
        queried("select 1")
    assert "secret" not in "".join(traceback.format_exception(refusal.value, limit=0))


@pytest.mark.parametrize("key", ["url_env", "path"])
def test_a_url_typed_into_the_config_is_refused_without_being_repeated(key):
    settings = {key: "postgresql://user:secret@/db", "query": "select 1" if key == "url_env" else None}
    with pytest.raises(InputError, match="environment variable") as refusal:
        prepared(None, **settings)
    assert "secret" not in str(refusal.value)


def test_an_unset_variable_is_named(monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    with pytest.raises(InputError, match=f"Put its URL in the environment variable {VARIABLE}"):
        queried("select 1")
