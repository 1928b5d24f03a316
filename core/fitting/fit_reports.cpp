#include "core/fitting/fit_reports.h"

#include "core/formats/csv.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

Json parameterRows(const std::vector<FitParameter>& parameters, const Units& units) {
    Json rows = Json::array();
    for (const FitParameter& one : parameters)
        rows.push_back(
            {{"key", one.key}, {"value", one.value}, {"sigma", one.sigma}, {"unit", units.symbol(one.dimension)}});
    return rows;
}

/// Orbits are given in au and days, whatever the scenario's units.
std::vector<FitParameter> inAstronomicalUnits(std::span<const FitParameter> given, const Units& units) {
    std::vector<FitParameter> parameters(given.begin(), given.end());
    for (FitParameter& one : parameters) {
        const double factor = units.inSi(one.dimension) / Units::astronomical().inSi(one.dimension);
        one.value *= factor;
        one.sigma *= factor;
    }
    return parameters;
}

Json summaryOf(const FitOutcome& outcome, const Scenario& scenario) {
    Json json{{"name", outcome.name},
              {"observations", outcome.observations},
              {"rejected", outcome.rejected},
              {"chi2", outcome.chi2},
              {"rms", outcome.rms},
              {"converged", outcome.hasConverged},
              {"degenerate", outcome.degenerate},
              {"parameters", parameterRows(outcome.parameters, scenario.units)}};
    if (!outcome.elements.empty()) {
        json["epoch"] = formatDate(scenario.dateAt(outcome.epoch));
        json["elements"] = parameterRows(inAstronomicalUnits(outcome.elements, scenario.units), Units::astronomical());
        json["family"] = outcome.family;
    }
    return json;
}

Index leftOutCount(const FitResult& result) {
    return std::ranges::count(result.residuals, FitResidual::Status::leftOut, &FitResidual::status);
}

void setTime(Json& row, double time, const Scenario& scenario) {
    if (isDated(scenario))
        row["utc"] = formatSkyTime(time, scenario);
    else
        row["time"] = time;
}

} // namespace

Json fitSummary(const FitResult& result) {
    FitOutcome whole = result.outcomes.front();
    Json objects = Json::array();
    if (result.outcomes.size() > 1) {
        whole = {.chi2 = 0, .hasConverged = result.hasConverged()};
        double squares = 0, count = 0;
        for (const FitOutcome& one : result.outcomes) {
            objects.push_back(summaryOf(one, result.scenario));
            whole.observations += one.observations;
            whole.rejected += one.rejected;
            std::ranges::copy(one.parameters, std::back_inserter(whole.parameters));
            std::ranges::copy(one.degenerate, std::back_inserter(whole.degenerate));
            if (one.model) {
                whole.chi2 += one.chi2;
                count += static_cast<double>(one.observations - one.rejected);
                squares += static_cast<double>(one.observations - one.rejected) * squared(one.rms);
            }
        }
        whole.rms = std::sqrt(squares / count);
    }
    Json json = summaryOf(whole, result.scenario);
    json["left_out"] = leftOutCount(result);
    json["warnings"] = warningsOf(result);
    if (!objects.empty())
        json["objects"] = std::move(objects);
    return json;
}

Names warningsOf(const FitResult& result) {
    Names all;
    for (const FitOutcome& one : result.outcomes) {
        if (!one.hasConverged && one.model) {
            Names keys;
            std::ranges::transform(one.parameters, std::back_inserter(keys), &FitParameter::key);
            all.push_back(
                Core::tr("The fit has not converged, so these are only its last try: %1.").arg(joined(keys, ", ")));
        }
        if (!one.degenerate.empty())
            all.push_back(Core::tr("These are degenerate, as the observations do not fix them: %1.")
                              .arg(joined(one.degenerate, ", ")));
        std::ranges::copy(one.warnings, std::back_inserter(all));
    }
    return all;
}

std::string describeMeasured(double value, double sigma, const std::string& unit) {
    const double sharpness = std::floor(std::log10(std::abs(value))) - std::floor(std::log10(sigma));
    const auto rounded = [](double number, int digits) {
        return formatNumber(parseDecimal(formatNumber(number, digits)).value_or(number));
    };
    std::string text =
        rounded(value, std::isfinite(sharpness) ? static_cast<int>(std::clamp(sharpness + 2, 1.0, 16.0)) : 6);
    if (sigma > 0)
        text += " ± " + rounded(sigma, 2);
    return unit.empty() ? text : text + " " + unit;
}

std::vector<FitParameter> shownParameters(const FitOutcome& outcome, const Units& units) {
    if (outcome.elements.empty())
        return outcome.parameters;
    std::vector<FitParameter> shown = outcome.elements;
    for (const FitParameter& term : std::span(outcome.parameters).subspan(6))
        shown.emplace_back(term).key = term.key.substr(term.key.rfind('.') + 1);
    return inAstronomicalUnits(shown, units);
}

std::string describeFit(const FitResult& result) {
    Names lines;
    for (const FitOutcome& one : result.outcomes) {
        if (!one.model)
            continue;
        if (one.elements.empty())
            lines.push_back(Core::tr("%1 observations, χ² %2.").arg(one.observations, formatNumber(one.chi2, 5)));
        else
            lines.push_back(Core::tr("%1: %2 observations, %3 rejected, rms %4″. The orbit at %5:")
                                .arg(one.name, one.observations, one.rejected, formatNumber(one.rms, 2),
                                     describeTime(one.epoch, result.scenario)));
        const Units units = one.elements.empty() ? result.scenario.units : Units::astronomical();
        for (const FitParameter& parameter : shownParameters(one, result.scenario.units)) {
            const Units shown = parameter.dimension == dimension::speed && !units.isDimensionless() ? Units() : units;
            const double factor = units.inSi(parameter.dimension) / shown.inSi(parameter.dimension);
            lines.push_back("  " + parameter.key + " = " +
                            describeMeasured(factor * parameter.value, factor * parameter.sigma,
                                             shown.symbol(parameter.dimension)));
        }
        Names rejected;
        for (const FitResidual& residual : result.residuals)
            if (residual.status == FitResidual::Status::rejected && residual.name == one.name)
                rejected.push_back(std::to_string(residual.line));
        if (!rejected.empty())
            lines.push_back("  " + Core::tr("Rejected lines: %1.").arg(joined(rejected, ", ")));
    }
    if (const Index count = leftOutCount(result); count > 0)
        lines.push_back(Core::tr("%1: %2").arg(Core::tr("Left out"), count));
    return joined(lines, "\n");
}

Json residualRows(const FitResult& result) {
    Json rows = Json::array();
    for (const FitResidual& one : result.residuals) {
        Json row{{"number", rows.size() + 1}, {"file", one.file}, {"line", one.line}, {"name", one.name}};
        if (one.kind == FitResidual::Kind::astrometry) {
            setTime(row, one.time, result.scenario);
            row.update({{"station", one.observer},
                        {"ra", one.observed[0]},
                        {"dec", one.observed[1]},
                        {"residual_ra", one.residual[0]},
                        {"residual_dec", one.residual[1]},
                        {"sigma_ra", one.sigma[0]},
                        {"sigma_dec", one.sigma[1]}});
        } else {
            row.update({{"time", one.time},
                        {"kind", one.kind == FitResidual::Kind::transit ? "transit" : "velocity"},
                        {"instrument", one.observer},
                        {"observed", one.observed[0]},
                        {"model", one.observed[0] - one.residual[0]},
                        {"residual", one.residual[0]},
                        {"sigma", one.sigma[0]},
                        {"delay", one.delay}});
        }
        row["status"] = std::array{"used", "rejected", "left out", "missed"}[static_cast<int>(one.status)];
        rows.push_back(std::move(row));
    }
    return rows;
}

Json impactRows(const Risk& risk, const Scenario& scenario) {
    Json rows = Json::array();
    for (const PossibleImpact& one : risk.impacts) {
        Json row{{"name", risk.body}, {"target", one.target}};
        setTime(row, one.time, scenario);
        row.update({{"probability", one.probability}, {"method", one.method}});
        if (!std::isnan(one.latitude))
            row.update({{"longitude", one.longitude}, {"latitude", one.latitude}});
        rows.push_back(std::move(row));
    }
    return rows;
}

Json approachRows(const Risk& risk, const Scenario& scenario) {
    const double km = scenario.units.inSi(dimension::length) / 1000;
    Json rows = Json::array();
    for (const CloseApproach& one : risk.approaches) {
        Json row{{"name", risk.body}, {"target", one.target}};
        setTime(row, one.time, scenario);
        row.update({{"distance", km * one.distance},
                    {"sigma", km * one.sigma},
                    {"speed", one.speed * scenario.units.inSi(dimension::speed) / 1000}});
        rows.push_back(std::move(row));
    }
    return rows;
}

std::string describeRisk(const Risk& risk, const Scenario& scenario) {
    const double km = scenario.units.inSi(dimension::length) / 1000;
    Names lines;
    for (const PossibleImpact& one : risk.impacts) {
        lines.push_back(
            Core::tr("%1 strikes %2 at %3 with a probability of %4.")
                .arg(risk.body, one.target, formatSkyTime(one.time, scenario), formatNumber(one.probability, 2)));
        if (!std::isnan(one.latitude))
            lines.back() += " " + Core::tr("It enters at latitude %1° and longitude %2°.")
                                      .arg(formatNumber(one.latitude, 5), formatNumber(one.longitude, 5));
    }
    if (lines.empty())
        lines.push_back(Core::tr("No impact of %1 was found.").arg(risk.body));
    if (!risk.approaches.empty())
        lines.push_back(Core::tr("Close approaches of the best orbit:"));
    for (const CloseApproach& one : risk.approaches)
        lines.push_back("  " + formatSkyTime(one.time, scenario) + "  " + one.target + "  " +
                        describeMeasured(km * one.distance, km * one.sigma, "km"));
    return joined(lines, "\n");
}

std::string csvOf(const Json& rows, const Names& columnsIfEmpty) {
    CsvRows table;
    if (rows.empty())
        for (const std::string& column : columnsIfEmpty)
            table << column;
    else
        for (const auto& [column, unused] : rows.front().items())
            table << column;
    table.endRow();
    for (const Json& row : rows) {
        for (const Json& cell : row)
            cell.is_string() ? table << cell.get_ref<const std::string&>() : table << cell.get<double>();
        table.endRow();
    }
    return table.text();
}

} // namespace orrery
