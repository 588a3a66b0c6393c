"""The two loaders."""

import os
from collections.abc import Sequence
from typing import IO, Literal

import numpy as np

from .bundled import bundled
from .report import DataError, Report, quoted
from .views import Views
from .weather import Weather

File = str | os.PathLike | IO[bytes]
ARTICLES = {"standard_deviation": "Standard deviation", "periodic_table": "Periodic table"}
FEATURES = {
    "temperature": "temperature (°C)",
    "humidity": "humidity (%)",
    "pressure": "pressure (hPa)",
    "wind": "wind (m/s)",
    "temperature_range": "temperature range (°C)",
}


def load_views(
    path: File | Sequence[File] | None = None,
    *,
    column: str | None = None,
    date: str | tuple[str, str, str] | None = None,
    dayfirst: bool | None = None,
    yearfirst: bool | None = None,
    decimal: str | None = None,
    repeats: str | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
) -> Views:
    """One number a day: from your CSV, TSV, xlsx or zip files, or the course's Wikipedia views.

    The result's `.report` says what was understood. Each keyword overrides one guess: the `column`
    of numbers; the `date` column and its order; the `decimal` mark; what to do with repeated dates
    (`repeats` is "sum" or "first"); the `sheet`, zip member or table; how the text is written.
    """
    if path is not None:
        from .files.daily import read_views

        layout = {"sheet": sheet, "separator": separator, "encoding": encoding}
        return read_views(path, column, date, dayfirst, yearfirst, decimal, repeats, **layout)
    column = column or "standard_deviation"
    _require("column", [column], ARTICLES)
    table, dates, report = _bundled("views.csv", {"column": column}, {"column": tuple(ARTICLES)})
    return Views(dates, table[column].astype(float), ARTICLES[column], "views", report)


def load_weather(
    path: File | Sequence[File] | None = None,
    *,
    features: Sequence[str] | None = None,
    label: str | None = None,
    rainy_from: float | None = None,
    date: str | tuple[str, str, str] | Literal[False] | None = None,
    dayfirst: bool | None = None,
    yearfirst: bool | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
) -> Weather:
    """Labelled rows: from your CSV, TSV, xlsx or zip files, or the course's Chicago weather.

    `features` are columns of numbers, by default temperature and humidity. `label` is a column of
    classes, or of rainfall: then a day is "rainy" from 1 mm (or from `rainy_from`), else "dry".
    `date=False` ignores the dates. The other keywords and `.report` are as for `load_views`.
    """
    names = [features] if isinstance(features, str) else [] if features is None else list(features)
    if path is not None:
        from .files.labelled import read_weather

        layout = {"sheet": sheet, "separator": separator, "encoding": encoding}
        return read_weather(
            path, names, label, date, dayfirst, yearfirst, decimal, rainy_from, **layout
        )
    plain_names = {shown: name for name, shown in FEATURES.items()}
    names = [plain_names.get(name, name) for name in names] or ["temperature", "humidity"]
    _require("features", names, FEATURES)
    _require("label", [label or "label"], {"label": ""})
    table, dates, report = _bundled(
        "weather.csv",
        {"features": tuple(names), "label": "label"},
        {"features": tuple(FEATURES), "label": ("label",)},
        "Labelled by a rule: rainy from 1 mm, else sunny up to 4 eighths of cloud, else cloudy.",
    )
    values = np.column_stack([table[name].astype(float) for name in names])
    return Weather(values, table["label"], tuple(FEATURES[name] for name in names), dates, report)


def _require(keyword: str, names: list[str], allowed: dict[str, str]) -> None:
    for name in names:
        if name not in allowed:
            raise DataError(
                f"In the course's data, {keyword}= takes {quoted(allowed)}, not {name!r}.",
                keyword,
                allowed,
            )


def _bundled(
    name: str, chosen: dict, choices: dict, *notes: str
) -> tuple[dict[str, np.ndarray], np.ndarray, Report]:
    lines = (bundled("data") / name).read_text(encoding="utf-8").splitlines()
    table = {c[0]: np.array(c[1:]) for c in zip(*(line.split(",") for line in lines), strict=True)}
    dates = table["date"].astype("datetime64[D]")
    missing_days = int((dates[-1] - dates[0]).astype(int)) + 1 - len(dates)
    source, how = f"the course's {name}", f"year first, {dates[0]} to {dates[-1]}"
    report = Report(source, tuple(table), chosen, choices, how, len(dates), (), missing_days, notes)
    return table, dates, report
