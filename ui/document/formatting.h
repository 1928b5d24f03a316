#pragma once

#include "core/base/files.h"
#include "core/model/property.h"
#include "core/services/application.h"

#include <QCoreApplication>

namespace orrery {

/// The translation context of the window.
struct Ui {
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

// Numbers follow the locale on screen, and never in files.
QString shownNumber(double value, int digits = 6);
QString shownQuantity(double value, Dimension dimension, const Units& units, int digits = 4);
/// A body's name in the user's language.
QString shownName(const std::string& name);
QString shownNames(const Names& names);
/// A date with its time scale, or else the time since the start. `exact` adds the seconds.
QString shownTime(double time, const Scenario& scenario, bool exact = false);
/// Whether dates are shown in UTC, and not in TDB. It is remembered.
bool showsUtc();
void setShowsUtc(bool utc);
/// The text, made safe for a tooltip, which would otherwise read it as rich text.
QString plainTip(const QString& text);
/// The drawing without the characters that XML cannot hold even when escaped. Qt passes them on from users' text.
QByteArray wellFormedSvg(const QByteArray& drawing);
Comma localComma();

/// Reads what a user typed, which may be arithmetic. A bare number is in `bareUnit`, if that is not empty.
Value typedValue(const QString& text, const PropertyInfo& property, const Units& units, const std::string& bareUnit);

/// The same, where dates and bodies' names in the user's language may stand too.
Value typedValue(const QString& text, const PropertyInfo& property, const Scenario& scenario,
                 const std::string& bareUnit);
/// Reads a time since the start, or a date. A date is in the scale that is shown, unless it ends in Z, UTC or TDB.
double typedTime(const QString& text, const Scenario& scenario, const std::string& bareUnit = {});

/// The units in which the table and the plots show things.
struct ShownUnits {
    std::string length = "au", speed = "km/s", mass = "Mearth", time = "d";

    /// As `view.units` holds them.
    std::string text() const;
    static std::optional<ShownUnits> fromText(const std::string& text);
    std::string symbol(Dimension dimension, const Units& units) const;
    /// What a value in `units` is multiplied by to be shown.
    double factor(Dimension dimension, const Units& units) const {
        return factorTo(symbol(dimension, units), dimension, units);
    }
    static double factorTo(const std::string& symbol, Dimension dimension, const Units& units);
};

/// "Mass (kg)", or "Mass" where there is no unit.
QString withUnit(const QString& label, const std::string& unit);

} // namespace orrery
