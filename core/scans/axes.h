#pragma once

#include "core/formats/scenario_file.h"

// The values that a scan gives its keys: the axes of a grid, and random clones.

namespace orrery {

/// A number is in the scenario's units.
using ScanValue = std::variant<double, std::string>;
/// As --set would take it.
std::string textOf(const ScanValue& value);

struct AxisRequest {
    std::string key;
    /// Every value, or with a `count` the two ends of a range.
    Names values;
    std::int64_t count = 0;
};

/// Reads "KEY=FROM:TO:COUNT" or "KEY=A,B,C".
AxisRequest parseAxis(std::string_view text);

class Axis {
public:
    Axis(const AxisRequest& request, const Scenario& base);

    const std::string& key() const { return m_key; }
    std::int64_t size() const { return m_list.empty() ? m_count : std::ssize(m_list); }
    ScanValue operator[](std::int64_t place) const;

private:
    std::string m_key;
    std::vector<ScanValue> m_list;
    double m_from = 0, m_to = 0;
    std::int64_t m_count;
};

struct CloneRequest {
    std::int64_t count = 0;
    std::uint64_t seed = 1;
    /// Each is "KEY=SIGMA" or "KEY=MEAN~SIGMA" for a normal distribution, or "KEY=FROM:TO" for a uniform one.
    Names scatter;
    /// CSV: a header of keys, and then their covariance matrix in the scenario's units.
    std::string covariance;
    /// If there are any, the clones take these offsets of those keys in turn, in place of random ones.
    Eigen::MatrixXd samples = {};
};

class Clones {
public:
    /// `load` gives the scenario with some keys changed.
    Clones(const CloneRequest& request, const std::function<Scenario(const std::vector<Override>&)>& load);

    const Names& keys() const { return m_keys; }
    std::int64_t size() const { return std::max<std::int64_t>(m_count, 1); }
    /// A function of the seed and the number alone.
    std::vector<double> operator[](std::int64_t number) const;

private:
    struct Draw {
        double centre;
        bool uniform;
    };

    Names m_keys;
    std::vector<Draw> m_draws;
    /// Lower triangular. It turns independent draws of unit size into offsets from the centres.
    Eigen::MatrixXd m_spread, m_samples;
    std::int64_t m_count;
    std::uint64_t m_seed;
};

} // namespace orrery
