"""The two loaders."""

from collections.abc import Sequence

import numpy as np

from .bundled import bundled
from .report import DataError
from .views import Views
from .weather import Weather

ARTICLES = {"standard_deviation": "Standard deviation", "periodic_table": "Periodic table"}
FEATURES = {
    "temperature": "temperature (°C)",
    "humidity": "humidity (%)",
    "pressure": "pressure (hPa)",
    "wind": "wind (m/s)",
    "temperature_range": "temperature range (°C)",
}


def _columns(name: str) -> dict[str, np.ndarray]:
    lines = (bundled("data") / name).read_text(encoding="utf-8").splitlines()
    return {c[0]: np.array(c[1:]) for c in zip(*(line.split(",") for line in lines), strict=True)}


def load_views(path: None = None, *, column: str | None = None) -> Views:
    table, column = _columns("views.csv"), column or "standard_deviation"
    if column not in ARTICLES:
        raise DataError(f"Choose a column from {list(ARTICLES)}.", "column", ARTICLES)
    dates = table["date"].astype("datetime64[D]")
    return Views(dates, table[column].astype(float), ARTICLES[column], "views")


def load_weather(
    path: None = None, *, features: Sequence[str] | None = None, label: str | None = None
) -> Weather:
    table, features = _columns("weather.csv"), features or ("temperature", "humidity")
    if not set(features) <= set(FEATURES):
        raise DataError(f"Choose features from {list(FEATURES)}.", "features", FEATURES)
    return Weather(
        np.column_stack([table[name].astype(float) for name in features]),
        table["label"],
        tuple(FEATURES[name] for name in features),
        table["date"].astype("datetime64[D]"),
    )
