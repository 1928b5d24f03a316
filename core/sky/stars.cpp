#include "core/sky/stars.h"

#include "core/orbits/elements.h"
#include "core/sky/orientation.h"
#include "core/sky/tabulated.h"

namespace orrery {

std::string Star::name() const {
    return !properName.empty() ? properName : !designation.empty() ? designation : "HR " + std::to_string(number);
}

const std::vector<Star>& brightStars() {
    static const auto all = [] {
        constexpr double masPerYear = degree / 3.6e6 / si::year;
        const Mat3 ecliptic = eclipticFromEquatorial();
        std::vector<Star> stars;
        readSkyTable("stars", [&](std::span<const std::string> cells) {
            const Mat3 axes = ecliptic * horizonAxes(figureIn(cells[4]), figureIn(cells[3]));
            stars.push_back({std::stoi(cells[0]), cells[1], cells[2], axes.col(2),
                             masPerYear * (figureIn(cells[5]) * axes.col(0) + figureIn(cells[6]) * axes.col(1)),
                             figureIn(cells[7]), figureIn(cells[8])});
        });
        return stars;
    }();
    return all;
}

const std::vector<Constellation>& constellations() {
    static const auto all = [] {
        std::unordered_map<int, std::size_t> places;
        for (std::size_t place = 0; place < brightStars().size(); ++place)
            places[brightStars()[place].number] = place;
        std::vector<Constellation> figures;
        readSkyTable("constellations", [&](std::span<const std::string> cells) {
            Constellation& figure = figures.emplace_back(Constellation{cells[0], {}});
            for (const std::string& number : cells.subspan(1))
                figure.ends.push_back(places.at(std::stoi(number)));
        });
        return figures;
    }();
    return all;
}

} // namespace orrery
