#include "core/formats/examples.h"

#include "core/base/text.h"

namespace orrery {
namespace {

Example keplerLaws() {
    return {
        "kepler-laws",
        Core::tr("Kepler's laws"),
        Core::tr("Ellipses, equal areas and the law of periods, measured on a comet and five planets."),
        {{Core::tr("First law: an ellipse"),
          Core::tr("The comet moves on an ellipse, with the Sun at one focus and nothing at the other.\n\n"
                   "Watch the two yellow lines to the foci. Each changes, but their sum, at the top right, stays the "
                   "same.")},
         {Core::tr("From a circle to a needle"),
          Core::tr("Below, type 0 as the comet's eccentricity and press Enter. Then try 0.9.\n\n"
                   "The foci move, while the long axis and the period stay. Ctrl+Z takes each change back.")},
         {Core::tr("Second law: equal areas"),
          Core::tr(
              "The line from the Sun sweeps each sector in the same time. Near the Sun the sectors are short and wide, "
              "and far away they are long and thin.\n\nCompare the areas that are written in them.")},
         {Core::tr("Fast near the Sun"),
          Core::tr(
              "Green arrows are velocities, and orange ones are the pull of the Sun. The key gives their scale.\n\n"
              "The pull always points at the Sun, so it cannot change the rate at which area is swept. "
              "In the plot, choose “Area swept in unit time” to see it stay level.")},
         {Core::tr("Time a year on Mars"),
          Core::tr("Press W to start the stopwatch, and Space to play. Pause when Mars is back at its periapsis. "
                   "If you overshoot, drag the timeline back.\n\nThen press D, and drag the ruler from periapsis to "
                   "apoapsis. "
                   "Half of that is the semi-major axis. Square the period in years, and cube the axis in au.")},
         {Core::tr("Third law: the periods"),
          Core::tr("Each point is a body: its period squared, against its semi-major axis cubed. They lie on one line, "
                   "whose slope is 1 in years and au.\n\nTick “Log x” and “Log y” to spread the inner planets out.")}}};
}

Example lagrangePoints() {
    return {
        "lagrange-points",
        Core::tr("Lagrange points"),
        Core::tr("Five places that keep step with the Earth and the Moon, and why only two of them hold on to things."),
        {{Core::tr("Keeping step"),
          Core::tr("The Moon goes round the Earth in 27 days. Two small craft, A and B, set out at the same rate: "
                   "A is far ahead of the Moon, and B lies between the Moon and the Earth.")},
         {Core::tr("Turn with the Moon"),
          Core::tr("Now the view turns with the Moon, so the Earth and the Moon stand still.\n\n"
                   "At five points, L1 to L5, their two pulls add up to just what a body needs to turn with them. "
                   "A is near L4, and B is 20 km from L1.")},
         {Core::tr("Hills and passes"),
          Core::tr("The contours map gravity and centrifugal force together, like a landscape. The Earth and the Moon "
                   "are pits. "
                   "L1, L2 and L3 are passes, and L4 and L5 are hilltops.\n\n"
                   "The dashed circle is the Moon's Hill sphere, which reaches to about L1 and L2.")},
         {Core::tr("Which ones hold?"),
          Core::tr(
              "B rolls off its pass within a few weeks. A starts to roll off its hilltop too, but the Coriolis force "
              "bends its path round, and it stays for good.\n\nThat is how Jupiter keeps its Trojan asteroids.")},
         {Core::tr("A fence of energy"),
          Core::tr("The probe cannot cross the red curve, where its speed in this frame would fall to zero. "
                   "It has just enough energy to get through the gate at L1.\n\n"
                   "Pause, and lower its speed below by a few percent. The gate closes.")}}};
}

Example hohmann() {
    return {"hohmann",
            Core::tr("Hohmann transfer"),
            Core::tr("Fly a probe to a station in geostationary orbit, with two burns and as little fuel as you can."),
            {{Core::tr("The task"),
              Core::tr("The probe circles 10,000 km from the Earth's centre, and the station 42,164 km from it.\n\n"
                       "Pointing at the station and firing would not do. The cheapest way is half an ellipse that "
                       "touches both circles.")},
             {Core::tr("First burn: reach out"),
              Core::tr("A burn is planned for 1 h. Drag its yellow Prograde handle, and watch the far side of the "
                       "orbit rise.\n\n"
                       "Make it touch the station's orbit. You can also type the speed below: about 1.714 km/s.")},
             {Core::tr("Second burn: stay"),
              Core::tr("This is the top of the climb. The probe is too slow to stay, and would fall back.\n\n"
                       "Press “Add a burn”, and speed it up until the final orbit is a circle: about 1.171 km/s.")},
             {Core::tr("Fly it"),
              Core::tr("The mission now plays from the start. The orange marks on the timeline are your burns, "
                       "and the plot shows the probe's speed.\n\nBoth burns sped it up, yet it ends up slower than it "
                       "began. Why?")}}};
}

Example integratorsDiffer() {
    return {
        "integrators-differ",
        Core::tr("Why integrators differ"),
        Core::tr("One planet, one step size and three methods, of which one goes badly wrong."),
        {{Core::tr("A planet that runs away"),
          Core::tr("A computer moves a planet in steps. Euler's method takes each step straight along the velocity, "
                   "so it always lands a little outside the curve.\n\n"
                   "The orbit should close. It spirals out, and the total energy climbs.")},
         {Core::tr("Take a better step"), Core::tr("Below, change the method to Leapfrog, and press Space.\n\n"
                                                   "It takes the same step at the same cost, but it is symmetric in "
                                                   "time, so its errors cancel and the orbit stays.")},
         {Core::tr("Race them"),
          Core::tr(
              "Press Compare. Three methods run with one step, against a reference that is exact to many figures.\n\n"
              "Then plot the energy error. Leapfrog's swings but never grows. That of rk4 starts far smaller, and "
              "creeps up for ever.")},
         {Core::tr("Watch the ghosts"),
          Core::tr("Each ghost is where one of the compared methods puts the planet. "
                   "Euler's is soon lost, and leapfrog's keeps its orbit but slowly slips round it.")},
         {Core::tr("What does accuracy cost?"),
          Core::tr("Press Sweep, to run each method with many steps. The slope of its line is its order: "
                   "half the step gives a quarter of the error for leapfrog, and a sixteenth or less for rk4.")}}};
}

Example retrogradeMars() {
    return {
        "retrograde-mars",
        Core::tr("Retrograde Mars"),
        Core::tr("Why Mars turns back among the stars in the winter of 2027, seen from the Earth and from above."),
        {{Core::tr("A wandering star"),
          Core::tr(
              "This is the real sky from the Earth, from October 2026. The stars keep their places, but Mars drifts "
              "east, to the left, through Cancer and into Leo.\n\nKeep watching. In January it stops, and turns "
              "back.")},
         {Core::tr("The loop"),
          Core::tr(
              "Here is its whole path, with dates. Mars goes backward for 81 days, and is brightest in the middle of "
              "them.\n\nPoint at the two ends of the loop, and read their right ascensions at the top left. How long "
              "is it?")},
         {Core::tr("Seen from above"),
          Core::tr("Mars never turns back at all. The Earth, on the inner track, is faster, and overtakes it.\n\n"
                   "While we pass, Mars seems to slip backward, as a slower car does against the hills.")},
         {Core::tr("Hold the Earth still"),
          Core::tr(
              "Now the view stays with the Earth, and the loop is there in space. Ptolemy needed a circle on a circle "
              "to draw it.\n\nMars is nearest at the loop's inner end, when it is opposite the Sun.")},
         {Core::tr("When is the next one?"),
          Core::tr("Press Ctrl+F, and find the next opposition of Mars. How many months after February 2027 is it?\n\n"
                   "That is how long the Earth takes to gain a whole lap. The new loop has another shape, because the "
                   "orbit of "
                   "Mars is tilted.")}}};
}

Example luxorEclipse() {
    return {
        "luxor-eclipse",
        Core::tr("Eclipse at Luxor"),
        Core::tr("Over six minutes of totality on 2 August 2027, from the ground and from space."),
        {{Core::tr("A morning in Luxor"),
          Core::tr(
              "It is 2 August 2027, and the Sun is climbing over Egypt. The Moon is right beside it, but is lost in "
              "the blue, as its dark side faces us.\n\nDrag to look around. Shift+Y takes the daylight away, and "
              "brings it back.")},
         {Core::tr("First contact"),
          Core::tr(
              "At 08:40 UTC the Moon touches the Sun. It needs 82 minutes to cover it, and the sky stays bright until "
              "the last few.\n\nThe Sun is 400 times as wide as the Moon, and about 400 times as far.")},
         {Core::tr("Totality"),
          Core::tr(
              "At 10:05 UTC it is twilight at midday. Venus, Mercury and Jupiter are out, and so are the brightest "
              "stars.\n\nHere totality lasts 6 minutes and 20 seconds, for the Moon is near the Earth and the Sun is "
              "far from it.")},
         {Core::tr("The shadow from space"), Core::tr("The Moon's shadow sweeps from the Atlantic to the Indian Ocean. "
                                                      "Only between the red lines is the eclipse "
                                                      "total.\n\nThe shadow moves east faster than the ground turns, "
                                                      "and crosses the Earth in about three hours.")},
         {Core::tr("And where you live?"), Core::tr("Press Shift+U, and choose a town or type a longitude and a "
                                                    "latitude. Then press Ctrl+F, tick the box, and "
                                                    "find the solar eclipse there.\n\nHow much of the Sun is covered "
                                                    "in Paris? And in Cairo, 500 km from Luxor?")}}};
}

Example marsWindow() {
    return {
        "mars-window",
        Core::tr("Launch window"),
        Core::tr("Read a porkchop map, choose a date in 2028, and fly a craft from the Earth's orbit to Mars."),
        {{Core::tr("A moving target"),
          Core::tr(
              "A craft needs some nine months to coast out to Mars, so it must aim at where Mars will be.\n\n"
              "That works only if Mars is about 45 degrees ahead of the Earth at launch, as it is once in 26 months.")},
         {Core::tr("The porkchop map"),
          Core::tr(
              "Each point is a date of departure and a length of flight. Its colour is C3, the energy that the rocket "
              "must give. Click around: what does it cost to leave three months late?")},
         {Core::tr("Fly it"),
          Core::tr(
              "Click in a yellow patch, and press “Fly it”. The map knows only the Sun's pull, so the burn is first "
              "corrected for the Earth, the Moon and the planets.")},
         {Core::tr("Arrive, or fly past"),
          Core::tr(
              "The craft comes in too fast to stay. To keep it, press Ctrl+Z, tick “Brake into orbit” and fly again. "
              "Which patch makes the sum of the two burns less?")}}};
}

} // namespace

const std::vector<Example>& lessons() {
    static const std::vector<Example> all{keplerLaws(),     lagrangePoints(), hohmann(),   integratorsDiffer(),
                                          retrogradeMars(), luxorEclipse(),   marsWindow()};
    return all;
}

} // namespace orrery
