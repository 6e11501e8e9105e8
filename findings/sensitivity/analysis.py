"""Ranks the parameters by the Latin hypercube, and sets Morris's ranking beside that."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from findings.drawing import BLUE, RED
from findings.estimates import table
from lethe_api import parameters
from lethe_projections.analytics.sensitivity import CHANCE, morris

HYPERCUBE, MORRIS = "sensitivity/hypercube", "sensitivity/morris"
OUTCOMES = {
    "rumour_spread": "a rumour's reach",
    "mean_accuracy": "accuracy",
    "mean_versions": "versions of a story",
    "mean_shared": "shared claims",
    "mean_supernatural": "supernatural belief",
    "total_doctrines": "doctrines",
    "mean_observance": "rites kept",
    "lies_told": "lies",
    "mean_trust": "trust",
    "mean_valence": "mood",
}
DOZEN, RESAMPLES, LEVELS = 12, 200, 4


def _standard(frame: pd.DataFrame) -> np.ndarray:
    ranks = frame.rank().to_numpy()
    return (ranks - ranks.mean(axis=0)) / ranks.std(axis=0)


@cache
def _data() -> tuple[np.ndarray, np.ndarray]:
    return _standard(table(HYPERCUBE, "ranks")), _standard(table(HYPERCUBE)[list(OUTCOMES)])


def _slopes(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    x, y = x - x.mean(axis=0), y - y.mean(axis=0)
    return np.linalg.solve(x.T @ x, x.T @ y)


@cache
def slopes() -> pd.DataFrame:
    """Standardised rank regression coefficients. The square of one is about the share of variance that it explains."""
    return pd.DataFrame(_slopes(*_data()), table(HYPERCUBE, "ranks").columns, list(OUTCOMES.values()))


def scores() -> pd.Series:
    return (slopes() ** 2).mean(axis=1).sort_values(ascending=False)


def dozen() -> list[str]:
    return list(scores().index[:DOZEN])


def foremost() -> str:
    note = "# The parameters that `lethe params` shows first, most influential first. `make findings` writes this file."
    return "\n".join([note, *(f"- {name}" for name in dozen())]) + "\n"


@cache
def floors() -> tuple[float, float]:
    """With outcomes shuffled among worlds: what the best score passes one time in twenty, and the best coefficient."""
    (x, y), chance = _data(), np.random.RandomState(0)
    fit = np.linalg.solve(x.T @ x, x.T)
    shuffled = np.array([fit @ y[chance.permutation(len(y))] for _ in range(RESAMPLES)])
    best_scores, best_slopes = (shuffled**2).mean(axis=2).max(axis=1), np.abs(shuffled).max(axis=1)
    return float(np.quantile(best_scores, 0.95)), float(np.quantile(best_slopes, 0.95))


def stability() -> pd.Series:
    """How often each parameter is in the dozen when the worlds are drawn again, with replacement."""
    (x, y), chance, times = _data(), np.random.RandomState(0), np.zeros(len(slopes()))
    for _ in range(RESAMPLES):
        drawn = chance.randint(len(y), size=len(y))
        times[np.argsort(-(_slopes(x[drawn], y[drawn]) ** 2).mean(axis=1))[:DOZEN]] += 1
    return pd.Series(times / RESAMPLES, slopes().index)


def explained(names: list[str]) -> pd.Series:
    """The share of each outcome's variance in rank, adjusted for the number of parameters."""
    x, y = _data()
    x = x[:, slopes().index.get_indexer(names)]
    left = ((y - x @ _slopes(x, y)) ** 2).mean(axis=0)
    return pd.Series(1 - left * (len(y) - 1) / (len(y) - len(names) - 1), slopes().columns)


def by_morris(worlds: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
    """Each factor's mean μ* in standard deviations of the outcomes, and whether it clears chance on any."""
    steps = [(name, 0) if isinstance(name, str) else None for name in worlds.moved]
    found = pd.DataFrame(
        (each.factor, each.mu_star / table(MORRIS)[outcome].std(), each.above_noise)
        for outcome in OUTCOMES
        for each in morris(outcome, worlds[outcome].to_numpy(float), steps, LEVELS)
    ).groupby(0)
    return found[1].mean().sort_values(ascending=False, kind="stable"), found[2].any()


def results() -> dict[str, Any]:
    steps, (floor, least) = table(MORRIS), floors()
    sizes, clear = by_morris(steps)
    is_first = steps["sample"] <= steps["sample"].max() / 2
    first, second = (by_morris(steps[half])[0].drop(CHANCE).index[:DOZEN] for half in (is_first, ~is_first))
    ranked = sizes.drop(CHANCE)
    return {
        "worlds": table(HYPERCUBE),
        "steps": steps,
        "meanings": {each.name: each.meaning for each in parameters()},
        "slopes": slopes(),
        "scores": scores(),
        "dozen": dozen(),
        "floor": floor,
        "least": least,
        "resamples": RESAMPLES,
        "stability": stability(),
        "by_dozen": explained(dozen()),
        "by_all": explained(list(slopes().index)),
        "morris": {
            "ranks": ranked.rank(ascending=False, method="first").astype(int),
            "clear": list(clear.index[clear]),
            "over_chance": int((ranked > sizes[CHANCE]).sum()),
            "idle": list(ranked.index[ranked == 0]),
            "agreed": len(set(ranked.index[:DOZEN]) & set(dozen())),
            "halves": len(set(first) & set(second)),
        },
    }


def draw(figure: Figure) -> None:
    figure.set_figheight(5)
    axes, shown = figure.subplots(), slopes().loc[dozen()]
    colours = LinearSegmentedColormap.from_list("", [RED, "white", BLUE])
    clear = shown.where(shown.abs() > floors()[1])
    axes.pcolormesh(clear, cmap=colours, vmin=-0.8, vmax=0.8, edgecolors="#eeeeee", linewidth=0.5)
    for (row, column), slope in np.ndenumerate(clear.to_numpy()):
        if not np.isnan(slope):
            ink = "white" if abs(slope) > 0.55 else "black"
            axes.text(column + 0.5, row + 0.5, f"{slope:+.2f}".replace("-", "−"), ha="center", va="center", color=ink)
    names = [name.replace(" ", "\n", 1) if name[1] != " " else "rumour\nreach" for name in shown.columns]
    axes.set_xticks(np.arange(len(names)) + 0.5, names, size=8)
    axes.set_yticks(np.arange(DOZEN) + 0.5, shown.index)
    axes.invert_yaxis()
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    axes.set_xlabel(
        "Raising the parameter raises (blue) or lowers (red) the outcome.\n"
        "Numbers are rank regression coefficients, from −1 to 1. A blank is a small one."
    )
