#include "core/model/properties.h"

namespace orrery {
namespace {

using V = ViewSettings;

void addCameraProperties(PropertyList<Scenario>& list) {
    list.add("view.speed", &V::speed, Core::tr("Playback speed"),
             Core::tr("Simulated time per second. 0 chooses it from the scenario."))
        .measured(dimension::time)
        .within(0);
    list.add("view.distance", &V::distance, Core::tr("Camera distance"),
             Core::tr("From the camera to its target. 0 fits everything."))
        .measured(dimension::length)
        .within(0);
    list.add("view.azimuth", &V::azimuth, Core::tr("Camera azimuth"),
             Core::tr("The direction around the z axis, from x."))
        .measured(dimension::angle);
    list.add("view.elevation", &V::elevation, Core::tr("Camera elevation"), Core::tr("The angle above the xy plane."))
        .measured(dimension::angle)
        .within(-90, 90);
    list.add("view.target", &V::target, Core::tr("Camera target"),
             Core::tr("The point looked at, from the followed body or the frame's origin."))
        .measured(dimension::length);
    list.add("view.follow", &V::follow, Core::tr("Follow"), Core::tr("The body that the camera stays with."))
        .as(Kind::body);
    list.add("view.selected", &V::selected, Core::tr("Selected"), Core::tr("The body that is selected on opening."))
        .as(Kind::body);
    list.add("view.plot", &V::plot, Core::tr("Plot"), Core::tr("The plot that is shown on opening."));
    list.add("view.frame", &V::frame, Core::tr("Frame"), Core::tr("What stands still in the view."))
        .among({{"inertial", Core::tr("Inertial")},
                {"barycentre", Core::tr("Barycentre")},
                {"body", Core::tr("Centred on a body")},
                {"rotating", Core::tr("Rotating with a pair")}});
    list.add("view.frame_body", &V::frameBody, Core::tr("Frame body"),
             Core::tr("The centre of the frame, or the first of its pair."))
        .as(Kind::body);
    list.add("view.frame_partner", &V::framePartner, Core::tr("Frame partner"),
             Core::tr("The second of the rotating pair."))
        .as(Kind::body);
    list.add("view.top_down", &V::topDown, Core::tr("Top-down 2D view"),
             Core::tr("Looks down the z axis, without perspective."));
    list.add("view.stereo", &V::stereo, Core::tr("Stereo"), Core::tr("Draws a picture for each eye."))
        .among({{"none", Core::tr("None")},
                {"side-by-side", Core::tr("Side by side")},
                {"anaglyph", Core::tr("Red and cyan")}});
}

void addDrawingProperties(PropertyList<Scenario>& list) {
    list.add("view.enlarged", &V::enlarged, Core::tr("Enlarge bodies"),
             Core::tr("Draws small bodies larger than they are. The physics is unchanged."));
    list.add("view.compressed", &V::compressed, Core::tr("Compress distances"),
             Core::tr("Draws far orbits closer and moons farther out. The physics is unchanged."));
    list.add("view.labels", &V::labels, Core::tr("Names"), Core::tr("Which bodies are named, and can be picked."))
        .among({{"planets", Core::tr("Planets")},
                {"moons", Core::tr("Moons")},
                {"both", Core::tr("Planets and moons")},
                {"none", Core::tr("None")}});
    list.add("view.trails", &V::trails, Core::tr("Trails"), Core::tr("Draws where each body has been."));
    list.add("view.trail_orbits", &V::trailOrbits, Core::tr("Trail length"), Core::tr("In turns of the path."))
        .within(0.05, 50);
    list.add("view.orbits", &V::orbits, Core::tr("Osculating orbits"),
             Core::tr("Draws the conic that each body is on now."));
    list.add("view.velocities", &V::velocities, Core::tr("Velocity arrows"),
             Core::tr("Draws each body's velocity about its parent."));
    list.add("view.forces", &V::forces, Core::tr("Force arrows"), Core::tr("Draws the pull on each body."));
    list.add("view.date", &V::date, Core::tr("Date in the view"),
             Core::tr("Writes the date or time on the view, and so on pictures and video."));
    list.add("view.halos", &V::halos, Core::tr("Error halos"),
             Core::tr("Draws a ring about each body, as wide as the estimate of its error."));
    list.add("view.stars", &V::stars, Core::tr("Star background"),
             Core::tr("The 9,096 stars of the Bright Star Catalogue."));
    list.add("view.mesh_shading", &V::meshShading, Core::tr("Mesh shading"), Core::tr("How polygon shapes are drawn."))
        .among({{"flat", Core::tr("Flat")}, {"smooth", Core::tr("Smooth")}, {"wireframe", Core::tr("Wireframe")}});
    list.add("view.mesh_normals", &V::meshNormals, Core::tr("Face normals"),
             Core::tr("Draws a line out of each face."));
    list.add("view.mesh_culling", &V::meshCulling, Core::tr("Cull back faces"),
             Core::tr("Leaves out the faces that point away."));
    list.add("view.voxels", &V::voxels, Core::tr("Voxels"),
             Core::tr("Fills closed meshes with this many cubes along their longest side. 0 is off."))
        .within(0, 128);
    list.add("view.light_azimuth", &V::lightAzimuth, Core::tr("Lamp azimuth"),
             Core::tr("The lamp lights a scenario that has no star."))
        .measured(dimension::angle);
    list.add("view.light_elevation", &V::lightElevation, Core::tr("Lamp elevation"),
             Core::tr("The lamp lights a scenario that has no star."))
        .measured(dimension::angle)
        .within(-90, 90);
    list.add("view.cloth_colour", &V::clothColour, Core::tr("Cloth colour"),
             Core::tr("What the colours on the cloth show."))
        .among({{"design", Core::tr("Design")}, {"strain", Core::tr("Strain")}, {"force", Core::tr("Force")}});
    list.add("view.cloth_surface", &V::clothSurface, Core::tr("Cloth surface"),
             Core::tr("Draws the cloth's triangles."));
    list.add("view.cloth_structural", &V::structuralLinks, Core::tr("Structural links"),
             Core::tr("Draws this family of links."));
    list.add("view.cloth_shear", &V::shearLinks, Core::tr("Shear links"), Core::tr("Draws this family of links."));
    list.add("view.cloth_bend", &V::bendLinks, Core::tr("Bend links"), Core::tr("Draws this family of links."));
}

void addMeasuringProperties(PropertyList<Scenario>& list) {
    list.add("view.plot_against", &V::plotAgainst, Core::tr("Plot against"),
             Core::tr("The quantity along the plot's x axis, or “time”."));
    list.add("view.plot_across", &V::plotAcross, Core::tr("Across bodies"),
             Core::tr("Plots one point for each body, as it is now."));
    list.add("view.columns", &V::columns, Core::tr("Columns"),
             Core::tr("The keys of the table's columns, with spaces in between."));
    list.add("view.units", &V::units, Core::tr("Shown units"),
             Core::tr("Of length, speed, mass and time in the table and the plots, as in “au km/s Mearth d”."));
    list.add("view.ellipse", &V::ellipse, Core::tr("Ellipse, foci and apsides"),
             Core::tr("Draws the geometry of the selected body's orbit."));
    list.add("view.areas", &V::areas, Core::tr("Swept areas"),
             Core::tr("Divides the selected body's orbit into sectors of equal time."));
    list.add("view.sectors", &V::sectors, Core::tr("Sectors"), Core::tr("How many sectors one period is divided into."))
        .within(2, 36);
    list.add("view.ruler", &V::ruler, Core::tr("Ruler"),
             Core::tr("A drag measures a distance. Its ends hold on to bodies."));
    list.add("view.stopwatch", &V::stopwatch, Core::tr("Stopwatch"), Core::tr("Measures simulated time."));
    list.add("view.prediction", &V::prediction, Core::tr("Predicted path"),
             Core::tr("Draws where the selected body will go, with its burns."));
    list.add("view.destination", &V::destination, Core::tr("Destination"),
             Core::tr("The body to which the closest approach is predicted."))
        .as(Kind::body);
    list.add("view.lagrange_points", &V::lagrangePoints, Core::tr("Lagrange points"),
             Core::tr("Marks L1 to L5 of the rotating pair, or of the selected body and its parent."));
    list.add("view.potential", &V::potential, Core::tr("Effective potential"),
             Core::tr("Draws contours of the pair's gravity and centrifugal force together."));
    list.add("view.zero_velocity", &V::zeroVelocity, Core::tr("Zero-velocity curve"),
             Core::tr("Draws the boundary that the selected body cannot cross in the rotating frame."));
    list.add("view.hill_spheres", &V::hillSpheres, Core::tr("Hill spheres"),
             Core::tr("Draws the region in which each body can hold a satellite."));
    list.add("view.stand_on", &V::standOn, Core::tr("Stand on"),
             Core::tr("Shows the sky from this body's surface, looking at the followed body."))
        .as(Kind::body);
    list.add("view.latitude", &V::latitude, Core::tr("Latitude"),
             Core::tr("Of the place on the surface, to the north."))
        .measured(dimension::angle)
        .within(-90, 90);
    list.add("view.longitude", &V::longitude, Core::tr("Longitude"),
             Core::tr("Of the place on the surface, to the east."))
        .measured(dimension::angle);
    list.add("view.zoom", &V::zoom, Core::tr("Magnification"), Core::tr("Of the view from a surface."))
        .within(0.25, 1e5);
}

void addSkyProperties(PropertyList<Scenario>& list) {
    list.add("view.horizon", &V::horizon, Core::tr("Horizon"),
             Core::tr("Without it, the sky is seen from the body's centre, and the stars stand still."));
    list.add("view.daylight", &V::daylight, Core::tr("Daylight"),
             Core::tr("The Earth's air turns the sky blue by day, and hides the stars."));
    list.add("view.star_names", &V::starNames, Core::tr("Star names"),
             Core::tr("Names the brighter stars in the view from a surface."));
    list.add("view.constellations", &V::constellations, Core::tr("Constellations"),
             Core::tr("Draws their figures and names in the view from a surface."));
    list.add("view.ecliptic", &V::ecliptic, Core::tr("Ecliptic"),
             Core::tr("Draws the plane of the orbit that you ride on across the sky."));
    list.add("view.grid", &V::grid, Core::tr("Sky grid"), Core::tr("The coordinates that are drawn on the sky."))
        .among({{"none", Core::tr("None")},
                {"equatorial", Core::tr("Right ascension and declination")},
                {"horizontal", Core::tr("Azimuth and elevation")}});
    list.add("view.sky_path", &V::skyPath, Core::tr("Path against the stars"),
             Core::tr("Draws this much of the selected body's path on the sky, with dates."))
        .withZeroAs(Core::tr("None"))
        .measured(dimension::time)
        .within(0);
    list.add("view.eclipse_track", &V::eclipseTrack, Core::tr("Eclipse track"),
             Core::tr("During an eclipse, draws where the moon's shadow passes over its planet."));
}

void addStageProperties(PropertyList<Scenario>& list) {
    using S = StageSettings;
    list.add("stage.enabled", &S::enabled, Core::tr("Stand on the stage"),
             Core::tr("Shows the scenario on a glowing floor."));
    list.add("stage.cell", &S::cell, Core::tr("Cell size"),
             Core::tr("The width of a hexagon, as a share of the scene's size."))
        .within(0.02, 2);
    list.add("stage.ring_speed", &S::ringSpeed, Core::tr("Ring speed"), Core::tr("How fast the rings spread."))
        .within(-10, 10);
    list.add("stage.arc_speed", &S::arcSpeed, Core::tr("Arc speed"), Core::tr("How fast the arcs turn."))
        .within(-10, 10);
    list.add("stage.line_colour", &S::lineColour, Core::tr("Line colour"), Core::tr("The glow when the signal is low."))
        .as(Kind::colour);
    list.add("stage.peak_colour", &S::peakColour, Core::tr("Peak colour"),
             Core::tr("The glow when the signal is high."))
        .as(Kind::colour);
    list.add("stage.bloom", &S::bloom, Core::tr("Bloom"), Core::tr("The strength of the halo around bright lines."))
        .within(0, 4);
    list.add("stage.reflection", &S::reflection, Core::tr("Reflection"),
             Core::tr("How much the floor mirrors the scene."))
        .within(0, 1);
    list.add("stage.raised", &S::raised, Core::tr("Raise the honeycomb"), Core::tr("Lifts the hexagons into columns."));
    list.add("stage.signal", &S::signal, Core::tr("Signal"), Core::tr("What the rings follow."))
        .among({{"none", Core::tr("None")},
                {"kinetic", Core::tr("Kinetic energy")},
                {"potential", Core::tr("Potential energy")},
                {"music", Core::tr("Music")}});
    list.add("stage.music", &S::music, Core::tr("Music"), Core::tr("The sound file whose spectrum the rings follow."))
        .as(Kind::file);
}

} // namespace

void addViewProperties(PropertyList<Scenario>& list) {
    list.changing(Effect::display);
    addCameraProperties(list);
    addDrawingProperties(list);
    addMeasuringProperties(list);
    addSkyProperties(list);
    addStageProperties(list);
}

} // namespace orrery
