
#include "core/formats/scenario_file.h"
#include "tests/app/cli.h"
#include "tests/support/loopback_server.h"

using namespace orrery;

TEST_CASE("The exit status and the message name the fault") {
    Cli cli;
    const std::string head = R"({"format": "orrery-scenario", "units": "nbody", "version": )";
    writeFile(cli.path("fall.json").toStdString(), head + R"(1, "integrator": {"method": "ias15"}, "bodies": [
        {"name": "A", "mass": 1}, {"name": "B", "mass": 1, "position": [1, 0, 0]}]})");
    writeFile(cli.path("newer.json").toStdString(), head + "2}");
    writeFile(cli.path("bad.csv").toStdString(), "name,x,y\nA,1,one\n");
    const std::vector<std::tuple<QString, int, std::string>> faults{
        {"", 2, "Usage"},
        {"rnu", 2, "“run”"},
        {"run solar-system", 2, "--until is missing"},
        {"run solar-system --until soon", 2, "--until: “soon”"},
        {"run solar-system --until 1 --fast", 2, "fast"},
        {"run solar-system --untl 1", 2, "Did you mean “--until”?"},
        {"run solar-system --until", 2, "--until needs a value"},
        {"run --until= solar-system", 2, "--until: "},
        {"run solar-system --until 1 --json=false", 2, "--json=false"},
        {"run solar-system flag --until 1", 2, "“flag” was not expected"},
        {"run solar-system --until 1 --set forces.relativty=true", 2, "forces.relativity"},
        {"run solar-system --until 1 --threads none", 2, "--threads"},
        {"run solar-system --until 1 --trajectory t.csv", 2, "--every"},
        {"run solar-system --until 1 --links l.csv", 2, "cloth"},
        {"run solar-system --until 1 --final a.csv --save ./a.csv", 2, "two outputs"},
        {"run solar-system --until 1 --checkpoint-every 1", 2, "--checkpoint is missing"},
        {"compare figure-eight --integrators rk4 --csv a.csv --curves a.csv", 2, "two outputs"},
        {"compare figure-eight --integrators rk4:1:2", 2, "1:2"},
        {"run fall.json --until 2030-01-01", 2, "no epoch"},
        {"run missing.json --until 1", 2, "missing.json"},
        {"run newer.json --until 1 --save newer.json", 2, "newer Orrery"},
        {"import bad.csv -o out.json", 2, "bad.csv: line 2: column “y”: “one”"},
        {"run solar-system --until 1e9yr --save none/a.json", 1, "none/a.json cannot be written"},
        {"run fall.json --until 5 --final last.csv", 3, "“B”"}};
    for (const auto& [arguments, status, message] : faults) {
        CAPTURE(arguments.toStdString());
        CHECK(cli(arguments) == status);
        CHECK_THAT(cli.err, mentions(message));
    }
    CHECK(textIn(cli.path("newer.json")) == head + "2}");
    CHECK(QDir(cli.path("")).entryList(QDir::Files).join(' ').toStdString() == "bad.csv fall.json last.csv newer.json");
}

TEST_CASE("Results go to standard output and to the files asked for") {
    Cli cli;
    for (const QString command : {"", "run", "compare", "trust", "import", "fetch", "integrators", "examples"})
        CHECK((cli(command + " --help") == 0 && cli.out.starts_with("Usage: orrery-cli") && cli.err.empty()));

    REQUIRE(cli("run solar-system --until=-3d --json --final a.csv --trajectory t.csv --every 1d") == 0);
    CHECK((cli.json()["bodies"] == 11 && cli.err.empty()));
    CHECK(textIn(cli.path("a.csv")).starts_with("name,mass,x,y,z,vx,vy,vz,ax,ay,az\nSun,"));
    CHECK(std::ranges::count(textIn(cli.path("t.csv")), '\n') == 1 + 4 * 11);
    REQUIRE(cli("run solar-system --until 1999-12-29T12:00 --threads 1 --final b.csv") == 0);
    CHECK(textIn(cli.path("b.csv")) == textIn(cli.path("a.csv")));

    REQUIRE(cli("compare figure-eight --integrators euler,rk4 --step 0.01 --until 1 --json") == 0);
    CHECK(cli.json()[0]["position_error"].toDouble() > 1000 * cli.json()[1]["position_error"].toDouble(1));
}

TEST_CASE("No command writes over its own input, but for --save") {
    Cli cli;
    REQUIRE(cli("run figure-eight --until 0 --save in.json --bodies t.csv") == 0);
    const std::string scenario = textIn(cli.path("in.json")), table = textIn(cli.path("t.csv"));
    REQUIRE(QFile::link(cli.path("in.json"), cli.path("link.json")));
    for (const char* arguments :
         {"run in.json --until 1 --final in.json", "run in.json --until 1 --events link.json",
          "compare in.json --until 1 --integrators rk4 --csv ./in.json", "import t.csv -o t.csv",
          "import t.csv --onto in.json -o out.json --track link.json", "trust in.json --until 1 --csv in.json",
          "scan in.json --until 1 --measure megno --clones 2 --covariance t.csv --csv t.csv"}) {
        CAPTURE(arguments);
        CHECK(cli(arguments) == 2);
        CHECK_THAT(cli.err, mentions("would replace the input"));
    }
    CHECK((textIn(cli.path("in.json")) == scenario && textIn(cli.path("t.csv")) == table));
    CHECK(cli("run in.json --until 1 --save in.json") == 0);
    writeFile(cli.path("more.csv").toStdString(), "name,x,y,z,vx,vy,vz\nD,5,0,0,0,0.5,0\n");
    CHECK(cli("import more.csv --onto in.json -o in.json") == 0);
}

TEST_CASE("Nor over an input that no argument names") {
    Cli cli;
    for (const QString name : {"big.in", "small.in"})
        writeFile(cli.path(name).toStdString(), textIn(sourceFile("tests/fuzz/seeds/mercury-" + name)));
    writeFile(cli.path("rock.obj").toStdString(), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    writeFile(cli.path("drape.json").toStdString(), R"({"format": "orrery-scenario", "version": 1, "cloth": {},
        "bodies": [{"name": "Rock", "radius": 1, "position": [0, 0, -5], "shape": "rock.obj"}]})");
    for (const char* arguments : {"import big.in -o small.in", "run drape.json --until 0 --mesh rock.obj"}) {
        CHECK(cli(arguments) == 2);
        CHECK_THAT(cli.err, mentions("would replace the input"));
    }
    CHECK(textIn(cli.path("small.in")) == textIn(sourceFile("tests/fuzz/seeds/mercury-small.in")));
}

TEST_CASE("A value is taken as it is typed, with or without an equals sign") {
    Cli cli;
    for (const QString until : {"--until -3d", "--until=-3d", "--until 5 --until -3d"}) {
        REQUIRE(cli("run " + until + " --json --set name=[a,b] --save=s.json --final [a,b] -- solar-system") == 0);
        CHECK(cli.json()["time"] == -3 * 86400);
        CHECK(loadScenario(cli.path("s.json").toStdString()).name == "[a,b]");
        CHECK(QFile::remove(cli.path("[a,b]")));
    }
}

TEST_CASE("An output that fails takes no other with it") {
    Cli cli;
    CHECK(cli("run figure-eight --until 1 --final /dev/full --save s.json --elements e.csv") == 1);
    CHECK_THAT(cli.err, mentions("/dev/full") && mentions("No space left"));
    CHECK(loadScenario(cli.path("s.json").toStdString()).time == 1);
    CHECK(textIn(cli.path("e.csv")).starts_with("time,name,a,e,i,node,peri,M,q,P\n"));
}

TEST_CASE("A run that cannot finish says so at once") {
    Cli cli;
    CHECK(cli("run figure-eight --until 1 --integrator rk4 --step 1e-30") == 3);
    CHECK_THAT(cli.err, mentions("cannot finish"));
}

TEST_CASE("Events are written without a cap, and a saved run keeps them") {
    Cli cli;
    writeFile(cli.path("in.json").toStdString(), R"({"format": "orrery-scenario", "version": 1, "units": "nbody",
        "events": {"transit": [0, 1, 0]},
        "bodies": [{"name": "A", "mass": 1}, {"name": "=b", "parent": "A", "orbit": {"P": 1}}]})");
    REQUIRE(cli("run in.json --until 3000 --save half.json") == 0);
    REQUIRE(cli("run half.json --until 6000 --events e.csv") == 0);
    const std::string events = textIn(cli.path("e.csv"));
    CHECK(events.starts_with("time,kind,a,b,distance\n"));
    CHECK(std::ranges::count(events, '\n') == 6001);
    CHECK_THAT(events, !mentions(",=b"));
}

TEST_CASE("An interrupted or killed run carries on to the bit") {
    Cli cli;
    const QString options = " --checkpoint c.json --checkpoint-every 0.02 --save s.json --final a.csv";
    const int signal = GENERATE(SIGINT, SIGKILL);
    const int status = cli.interrupt("run solar-system --until 1e9yr" + options, "c.json", signal);
    const QString until = " --until " + qs(formatNumber(1.5 * loadScenario(cli.path("c.json").toStdString()).time));
    if (signal == SIGINT) {
        CHECK(status == 130);
        REQUIRE(cli("run solar-system --final b.csv --until " +
                    qs(formatNumber(loadScenario(cli.path("s.json").toStdString()).time))) == 0);
        CHECK(textIn(cli.path("a.csv")) == textIn(cli.path("b.csv")));
        REQUIRE(cli("run s.json --final a.csv" + until) == 0);
    } else {
        CHECK(cli("run solar-system --integrator rk4" + until + options) == 2);
        CHECK(cli("run solar-system --until -1d" + options) == 2);
        REQUIRE(cli("run solar-system" + until + options) == 0);
        CHECK_THAT(cli.err, mentions("Resuming from"));
    }
    REQUIRE(cli("run solar-system --final b.csv" + until) == 0);
    CHECK(textIn(cli.path("a.csv")) == textIn(cli.path("b.csv")));
}

TEST_CASE("A killed run leaves no draft behind") {
    Cli cli;
    CHECK(cli.interrupt("run solar-system --until 1e9yr --final a.csv --events e.csv --checkpoint c.json "
                        "--checkpoint-every 0.2",
                        "c.json", SIGKILL) == -1);
    CHECK(QDir(cli.path("")).entryList(QDir::Files | QDir::Hidden).join(' ').toStdString() == "c.json");
}

TEST_CASE("fetch sends the key, and writes it nowhere") {
    Cli cli;
    const LoopbackServer server([](const std::string& request) -> LoopbackServer::Reply {
        if (request.find("Bearer secret-key") == std::string::npos)
            return {401};
        return {200, textIn(sourceFile("tests/fixtures/api-bodies.json"))};
    });
    const QString command = "fetch -o out.json --url " + server.url();
    CHECK((cli(command) == 1 && !QFile::exists(cli.path("out.json"))));
    qputenv("ORRERY_API_KEY", "secret-key");
    CHECK((cli(command) == 0 && cli.out == "Bodies added: 8.\n"));
    CHECK((cli(command + " --all") == 0 && cli.out == "Bodies added: 12.\n"));
    qunsetenv("ORRERY_API_KEY");
    CHECK_THAT(cli.err + textIn(cli.path("out.json")), mentions("Ghost cannot be placed") && !mentions("secret-key"));
    CHECK(cli("run out.json --until 10d") == 0);
}

TEST_CASE("The published schema is the program's own") {
    Cli cli;
    INFO("To update it: LC_ALL=C.UTF-8 orrery-cli schema > docs/scenario.schema.json");
    CHECK((cli("schema") == 0 && cli.out == textIn(sourceFile("docs/scenario.schema.json"))));
}
