#include "tests/support/catch.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <QRegularExpression>

using namespace orrery;

namespace {

void runInShell(const QString& line, const QString& folder) {
    QProcess shell;
    shell.setWorkingDirectory(folder);
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("sh", {"-c", "PATH=$0:$PATH; " + line, QFileInfo(ORRERY_CLI).path()});
    shell.waitForFinished(-1);
    CAPTURE(line.toStdString(), shell.readAll().toStdString());
    CHECK((shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 0));
}

} // namespace

// Each page has its own folder. A block that opens with "```csv file=NAME" is saved there for the commands below it.
TEST_CASE("The manual's commands work") {
    const QRegularExpression fenced(R"(^```(\w*)(?: file=(\S+))?[^\n]*\n(.*?)^```)",
                                    QRegularExpression::MultilineOption |
                                        QRegularExpression::DotMatchesEverythingOption);
    for (const QFileInfo& page :
         QDir(sourceFile("")).entryInfoList({"README.md"}) + QDir(sourceFile("docs")).entryInfoList({"*.md"})) {
        CAPTURE(page.fileName().toStdString());
        const QTemporaryDir folder;
        for (const QRegularExpressionMatch& block : fenced.globalMatch(qs(textIn(page.filePath())))) {
            if (!block.captured(2).isEmpty())
                writeFile(folder.filePath(block.captured(2)).toStdString(), block.captured(3).toStdString());
            for (const QString& line : block.captured(3).remove("\\\n").split(u'\n'))
                if (block.captured(1) == u"sh" && line.startsWith(u"orrery-cli ") &&
                    !line.startsWith(u"orrery-cli fetch"))
                    runInShell(line, folder.path());
        }
    }
}
