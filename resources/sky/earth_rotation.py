"""Writes earth-rotation.csv afresh. It needs conda-forge's astropy-iers-data, pyerfa and skyfield.

Usage: python earth_rotation.py > earth-rotation.csv
"""
from collections.abc import Iterator

import astropy_iers_data
import erfa
from skyfield.api import load

FIRST_MEASURED = 37665  # 1962-01-01
Row = tuple[int, float, float, float]


def history() -> Iterator[Row]:
    timescale = load.timescale()
    for year in [*range(-720, 1600, 20), *range(1600, 1800, 5), *range(1800, 1962)]:
        time = timescale.tt(year)
        yield round(time.tt - 2400000.5), time.delta_t, 0, 0


def measured() -> Iterator[Row]:
    days = {}
    with open(astropy_iers_data.IERS_A_FILE) as file:
        for line in filter(lambda line: line[58:68].strip(), file):
            days[round(float(line[7:15]))] = float(line[58:68]), float(line[18:27]), float(line[37:46])
    with open(astropy_iers_data.IERS_B_FILE) as file:
        for words in (line.split() for line in file if not line.startswith("#")):
            days[round(float(words[4]))] = float(words[7]), float(words[5]), float(words[6])
    for day in range(FIRST_MEASURED, max(days) + 1, 10):
        ut1_less_utc, x, y = days[day]
        yield day, 32.184 + erfa.dat(*erfa.jd2cal(2400000.5, day)) - ut1_less_utc, x, y


print("# Modified Julian date; TT less UT1 in milliseconds; the pole's x and y in milliarcseconds.")
print("# From 1962: the IERS's series 20 C04, and then Bulletin A, whose last year is a forecast.")
print("# Before: Morrison, Stephenson, Hohenkerk and Zawilski 2021, as Skyfield evaluates their table S15.")
for mjd, *figures in [*history(), *measured()]:
    print(mjd, *(round(1000 * float(figure)) for figure in figures), sep=",")
