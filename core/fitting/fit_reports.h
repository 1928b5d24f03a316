#pragma once

#include "core/fitting/fit.h"
#include "core/fitting/risk.h"
#include "core/formats/json_output.h"

// The results of `fit` and `risk`, as they are written out.

namespace orrery {

/// With several objects, the figures are totals, and "objects" has each one's own.
Json fitSummary(const FitResult& result);
std::string describeFit(const FitResult& result);
/// What the user must know before trusting the figures.
Names warningsOf(const FitResult& result);
/// The parameters; or for astrometry the elements and the term numbers, in au and days.
std::vector<FitParameter> shownParameters(const FitOutcome& outcome, const Units& units);
/// Such as "1.2345 ± 0.0067 au".
std::string describeMeasured(double value, double sigma, const std::string& unit);
/// An object for each observation.
Json residualRows(const FitResult& result);

Json impactRows(const Risk& risk, const Scenario& scenario);
Json approachRows(const Risk& risk, const Scenario& scenario);
std::string describeRisk(const Risk& risk, const Scenario& scenario);

/// Rows such as these as CSV, under these columns if there are no rows.
std::string csvOf(const Json& rows, const Names& columnsIfEmpty = {});

} // namespace orrery
