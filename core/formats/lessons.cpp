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

} // namespace

const std::vector<Example>& lessons() {
    static const std::vector<Example> all{keplerLaws(), lagrangePoints(), hohmann(), integratorsDiffer()};
    return all;
}

} // namespace orrery
