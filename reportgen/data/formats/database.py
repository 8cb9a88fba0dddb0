"""A SQL query. The connection's URL, and anything a driver says about it, stays in this module."""

import os
import re

import pandas as pd

from reportgen.errors import InputError


def run_query(query: str, variable: str) -> pd.DataFrame:
    """The query's rows, read in a transaction that is never committed."""
    if not re.fullmatch(r"\w+", variable):
        raise InputError("data.url_env takes the name of an environment variable. Put the URL in that variable.")
    if not (url := os.environ.get(variable, "").strip()):
        raise InputError(f"data.query needs a database. Put its URL in the environment variable {variable}.")
    try:
        import sqlalchemy
    except ImportError:
        raise InputError("data.query needs SQLAlchemy. Install reportgen with its sql extra.") from None

    try:
        engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
        connection = engine.connect()
    except ImportError as error:
        raise InputError(f"The database in {variable} needs its driver. Install {error.name}.") from None
    except (sqlalchemy.exc.SQLAlchemyError, ValueError, TypeError):
        raise InputError(
            f"Cannot connect to the database in {variable}. Check the URL, the password and that the server is up."
        ) from None
    with connection:
        try:
            # Without parameters, a % or a colon in the query is the user's own text.
            result = connection.execution_options(no_parameters=True, postgresql_readonly=True).exec_driver_sql(query)
            return pd.DataFrame(result.fetchall(), columns=list(result.keys()), dtype=object)
        except sqlalchemy.exc.SQLAlchemyError as error:
            reason = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
    for secret in filter(None, (url, engine.url.password, engine.url.host)):
        reason = reason.replace(secret, "***")
    raise InputError(f"data.query failed: {reason}. Mend the query.")
