#include "core/formats/examples.h"

#include "core/base/resources.h"
#include "core/formats/json_output.h"
#include "core/formats/scenario_file.h"

namespace orrery {
namespace {

/// An example may start from another: "extends" names it, "keep" picks its bodies, and other keys replace or add.
Json exampleJson(const std::string& id) {
    Json own = Json::parse(resource("resources/scenarios/" + id + ".json"));
    if (!own.contains("extends"))
        return own;

    Json whole = exampleJson(own["extends"]), bodies = Json::array();
    const Names keep = own.value("keep", Names());
    for (const Json& body : whole["bodies"])
        if (keep.empty() || std::ranges::count(keep, body["name"].get<std::string>()) > 0)
            bodies.push_back(body);
    for (const Json& body : own["bodies"])
        bodies.push_back(body);
    own["bodies"] = bodies;
    whole.update(own);
    whole.erase("extends");
    whole.erase("keep");
    return whole;
}

/// Fills in a lesson's titles and texts, which are kept in the code so that they can be translated. In the file, each
/// step lists only the settings in which it differs from the scenario's `view`.
Json withWords(Json json, const Example& example) {
    json["name"] = example.title;
    json["description"] = example.description;
    for (std::size_t k = 0; const auto& [title, text] : example.steps) {
        Json step{{"title", title}, {"text", text}};
        step.update(json["view"]);
        step.update(json["lesson"][k]);
        json["lesson"][k++] = step;
    }
    return json;
}

} // namespace

const std::vector<Example>& examples() {
    static const std::vector<Example> all{
        {"solar-system", Core::tr("Solar system"),
         Core::tr("The Sun, the planets, the Moon and Pluto from JPL's DE421, with relativity and the Earth's bulge. "
                  "Go to any date, then double-click the Earth to see which side has daylight.")},
        {"solar-system-moons", Core::tr("Planets and moons"),
         Core::tr("The planets with 21 moons. Each planet's moons take their own step, so Phobos keeps its orbit at "
                  "any playback speed. All start from JPL Horizons.")},
        {"solar-system-precise", Core::tr("Precise solar system"),
         Core::tr("JPL's DE430 with its 343 asteroids, relativity, the Earth's tide and the Moon's figure. The planets "
                  "and the Moon stay within 100 m of JPL for 30 years.")},
        {"apophis", Core::tr("Apophis"),
         Core::tr("The asteroid passes 38,000 km from the Earth's centre on 13 April 2029, and leaves on a wider "
                  "orbit. Find the pass in the event list.")},
        {"saturn", Core::tr("Saturn"),
         Core::tr("Saturn, its rings and seven moons, close up. Look for the planet's shadow on the rings, and the "
                  "rings' shadow on the planet.")},
        {"mercury-precession", Core::tr("Mercury's precession"),
         Core::tr("Mercury alone with the Sun. Relativity turns its perihelion by 43 arcseconds a century; turn "
                  "relativity off and the plot goes flat.")},
        {"trojans", Core::tr("Jupiter's Trojans"),
         Core::tr("Seen from a frame that turns with Jupiter, asteroids trace tadpoles around the points 60 degrees "
                  "ahead and behind.")},
        {"gravity-assist", Core::tr("Gravity assist"),
         Core::tr("A probe passes behind Jupiter and leaves the solar system. Watch its eccentricity jump past 1, and "
                  "find the pass in the event list.")},
        {"asteroid-belt", Core::tr("Asteroid belt"),
         Core::tr("An even belt under Jupiter and Saturn. Within a few thousand years a Kirkwood gap opens in the "
                  "histogram at 3.28 au, and a narrow one at 2.50.")},
        {"trappist-1", Core::tr("TRAPPIST-1"),
         Core::tr("Seven Earth-sized planets in a chain of resonances (Agol et al. 2021). Their tugs on each other "
                  "shift their transits by minutes.")},
        {"trappist-1-masses", Core::tr("Weighing TRAPPIST-1"),
         Core::tr(
             "Seven planets that all start at the Earth's mass, and 447 times of transit (Agol et al. 2021). Press "
             "Fit observations to weigh them by their tugs on each other.")},
        {"2008-tc3", Core::tr("The impact of 2008 TC3"),
         Core::tr("The first asteroid that was found before it struck the Earth. Fit its orbit to a night of simulated "
                  "observations, and ask for the impact risk to see where it fell.")},
        {"hot-jupiter", Core::tr("A hot Jupiter"),
         Core::tr(
             "A distant star drives a planet's eccentricity up, until tides shrink the orbit and relativity ends the "
             "cycles. The tides are made far stronger than real ones, to be quick.")},
        {"ring-patch", Core::tr("A patch of Saturn's rings"),
         Core::tr("Icy boulders in a shearing box bounce and pull each other. Within two orbits they gather in slanted "
                  "wakes, like those that Cassini found.")},
        {"resonance", Core::tr("Capture into resonance"),
         Core::tr("A disc draws the outer planet inward until it goes round once for every two turns of the inner "
                  "one. The resonant angle then stops circling, and the two migrate together.")},
        {"kozai", Core::tr("Kozai cycle"),
         Core::tr("A distant star trades a planet's tilt for eccentricity, and back, every few thousand years.")},
        {"dust", Core::tr("Dust spiralling in"),
         Core::tr("Sunlight brakes three grains of dust. The finest feels it most, and reaches the Sun first.")},
        {"re-entry", Core::tr("Re-entry"),
         Core::tr("Thin air wears down a satellite's orbit, slowly and then all at once. It speeds up as it falls.")},
        {"tidal-tails", Core::tr("Tidal tails"),
         Core::tr("A star cluster circles in a galaxy's field, which draws its stars out into two thin streams.")},
        {"figure-eight", Core::tr("Figure eight"),
         Core::tr("Three equal masses chase each other along one stable curve (Chenciner and Montgomery 2000). A poor "
                  "method frays it within a few laps.")},
        {"pythagorean", Core::tr("Pythagorean problem"),
         Core::tr("Masses 3, 4 and 5 fall from the corners of a right triangle, and the lightest is thrown out near t "
                  "= 60. Measure the trust horizon to see chaos set a limit.")},
        {"arenstorf", Core::tr("Arenstorf orbit"),
         Core::tr("A craft's closed loop between the Earth and the Moon, in their rotating frame. Only an adaptive "
                  "method survives the close passes.")},
        {"pleiades", Core::tr("Pleiades problem"),
         Core::tr("Seven stars with several near misses, from the Test Set for IVP Solvers. Compare fixed and adaptive "
                  "steps up to t = 3.")},
        {"galaxies", Core::tr("Colliding galaxies"),
         Core::tr("Two discs of 10,000 stars each pass, raise tidal tails and merge. Gravity goes through the tree, "
                  "whose measured error is in the status bar.")},
        {"flag", Core::tr("Flag"),
         Core::tr("A flag of 50 by 40 particles in a gusty wind. Drag it with the mouse, or drop the wind and watch it "
                  "drape without crossing itself.")},
        {"flag-storm", Core::tr("Flag in a storm"),
         Core::tr("The wind is more than the links can bear. Colour the cloth by force to see where the next tear will "
                  "start.")},
        {"sheet-on-sphere", Core::tr("Sheet on a sphere"),
         Core::tr("A loose sheet falls on a ball, and folds. Lower the friction and it slides to the floor.")},
        {"hanging-chain", Core::tr("Hanging chain"),
         Core::tr("A chain of soft springs, let go from level. It swings, and settles with each link stretched by the "
                  "weight below it.")},
        {"stage", Core::tr("Stage"),
         Core::tr("The flag on the stage. The rings follow its kinetic energy, or a piece of music that you open.")},
        {"shapes", Core::tr("Shapes"),
         Core::tr("The built-in solids, in orbit. Select one and turn it with the arrow keys; try normals, wireframe "
                  "and voxels in the View menu.")}};
    return all;
}

Scenario loadExample(const std::string& id) {
    return parseScenario(exampleText(id));
}

std::string exampleText(const std::string& id) {
    std::vector<std::string> ids;
    for (const std::vector<Example>* list : {&examples(), &lessons()}) {
        for (const Example& example : *list) {
            if (example.id == id)
                return jsonText(withWords(exampleJson(id), example));
            ids.push_back(example.id);
        }
    }
    throw Error(Core::tr("there is no such file or example. %1").arg(suggestion(id, ids)));
}

} // namespace orrery
