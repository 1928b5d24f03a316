#pragma once

#include "core/base/dates.h"
#include "core/sky/orientation.h"
#include "core/sky/requests.h"
#include "core/sky/time_scales.h"
#include "tests/core/systems.h"

#include <random>

namespace orrery {

inline constexpr double arcsecond = degree / 3600;

struct ScratchFolder {
    ScratchFolder() { std::filesystem::create_directory(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path); }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("orrery-sky-" + std::to_string(std::random_device()()));
};

inline const Scenario& realPlanets() {
    static const Scenario scenario = loadExample("solar-system");
    return scenario;
}

/// The time of a date in `realPlanets`.
inline double when(std::string_view date) {
    return parseSkyTime(date, realPlanets());
}

inline Place placeOf(const std::string& body, const std::string& site, const std::string& at,
                     const Scenario& scenario = realPlanets()) {
    return observe(scenario, {{"bodies", {body}}, {"from", {site}}, {"at", {at}}}, {}, {}).places.at(0);
}

inline double arcsecondsBetween(double longitude, double latitude, double otherLongitude, double otherLatitude) {
    return angleBetween(directionOf(longitude, latitude), directionOf(otherLongitude, otherLatitude)) / arcsecond;
}

} // namespace orrery
