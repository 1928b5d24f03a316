#include "tests/app/cli.h"

using namespace orrery;

namespace {

void checkKeys(const QJsonValue& object, const QString& keys) {
    for (const QString& key : keys.split(u' ')) {
        CAPTURE(key.toStdString());
        CHECK(object.toObject().contains(key));
    }
}

/// New columns may follow the released ones.
void checkColumns(const Cli& cli, const QString& file, const std::string& columns) {
    const std::string text = textIn(cli.path(file));
    CAPTURE(columns, text.substr(0, 200));
    CHECK((text.starts_with(columns + "\n") || text.starts_with(columns + ",")));
}

} // namespace

// What release 0.1 (commit fb5b0f8) offered to scripts.
TEST_CASE("The released commands keep their flags") {
    const std::map<QString, QString> flags{{"run", "until integrator step set threads json final bodies trajectory "
                                                   "every save links mesh checkpoint checkpoint-every"},
                                           {"compare", "until integrators step set threads json csv curves sweep"},
                                           {"trust", "until integrator step set threads json csv limit"},
                                           {"import", "output onto skip-bad-rows decimal"},
                                           {"fetch", "output onto all horizons url"},
                                           {"integrators", "json cloth"}};
    Cli cli;
    for (const auto& [command, names] : flags) {
        REQUIRE(cli(command + " --help") == 0);
        for (const QString& name : names.split(u' '))
            CHECK_THAT(cli.out, mentions("--" + name.toStdString() + " "));
    }
    REQUIRE(cli("examples") == 0);
    for (const char* id :
         {"solar-system", "solar-system-moons", "saturn", "mercury-precession", "trojans", "gravity-assist",
          "asteroid-belt", "trappist-1", "figure-eight", "pythagorean", "arenstorf", "pleiades", "galaxies", "flag",
          "flag-storm", "sheet-on-sphere", "hanging-chain", "stage", "shapes"})
        CHECK_THAT(cli.out, mentions(id + std::string(" ")));
}

TEST_CASE("The released JSON keys and CSV columns remain") {
    Cli cli;
    REQUIRE(cli("run solar-system --until 1d --json --final f.csv --bodies b.csv --trajectory t.csv --every 1d") == 0);
    checkKeys(
        cli.json().object(),
        "time steps bodies energy_error momentum_error angular_momentum_error integrator step gravity events seconds");
    checkColumns(cli, "f.csv", "name,mass,x,y,z,vx,vy,vz,ax,ay,az");
    checkColumns(cli, "t.csv", "time,name,x,y,z,vx,vy,vz");
    checkColumns(cli, "b.csv", "name,parent,mass (kg),radius (km),x (km),y (km),z (km),vx (km/s),vy (km/s),vz (km/s)");

    REQUIRE(cli("run hanging-chain --until 0.01 --links l.csv") == 0);
    checkColumns(cli, "l.csv", "a,b,kind,rest,length,force,broken");

    REQUIRE(
        cli("compare figure-eight --integrators rk4:0.05 --until 1 --json --csv c.csv --curves u.csv --sweep s.csv") ==
        0);
    checkKeys(cli.json()[0],
              "integrator seconds steps evaluations energy_error angular_momentum_error position_error worst_body");
    checkColumns(
        cli, "c.csv",
        "integrator,steps,evaluations,seconds,energy_error,angular_momentum_error,position_error,worst_body,failure");
    checkColumns(cli, "u.csv", "integrator,time,energy_error,angular_momentum_error,position_error");
    checkColumns(cli, "s.csv", "integrator,step,tolerance,steps,evaluations,seconds,position_error,fitted_order");

    REQUIRE(cli("trust figure-eight --until 1 --json --csv r.csv") == 0);
    checkKeys(cli.json()[0], "name limit horizon method_error nudge_error lyapunov_time");
    checkColumns(cli, "r.csv", "name,limit,horizon,method_error,nudge_error,lyapunov_time");

    REQUIRE(cli("integrators --json") == 0);
    checkKeys(cli.json()[0], "id name order adaptive symplectic reversible");
}

TEST_CASE("A checkpoint of each release carries on") {
    Cli cli;
    const QString folder =
                      sourceFile(GENERATE("tests/fixtures/format-1/gravity/", "tests/fixtures/release-0.2/gravity/")),
                  run = "run \"" + folder + "start.json\" --until 200 --final ";
    writeFile(cli.path("c.json").toStdString(), textIn(folder + "checkpoint.json"));
    REQUIRE(cli(run + "a.csv --checkpoint c.json") == 0);
    CHECK_THAT(cli.err, mentions("Resuming from"));
    REQUIRE(cli(run + "b.csv") == 0);
    const auto lastX = [&](const QString& file) {
        return qs(textIn(cli.path(file))).trimmed().section(u'\n', -1).section(u',', 2, 2).toDouble();
    };
    CHECK(lastX("a.csv") == Approx(lastX("b.csv")).epsilon(1e-6));
}
