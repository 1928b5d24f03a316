#pragma once

#include "tests/support/catch.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>

/// Runs orrery-cli in an empty folder.
class Cli {
public:
    int operator()(const QString& arguments) {
        start(arguments);
        return finish();
    }
    /// Sends the signal once the run has written `file`, and so is under way.
    int interrupt(const QString& arguments, const QString& file, int signal) {
        start(arguments);
        while (!QFile::exists(path(file)))
            REQUIRE_FALSE(m_process.waitForFinished(5));
        kill(static_cast<pid_t>(m_process.processId()), signal);
        return finish();
    }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QJsonDocument json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)); }

    std::string out, err;

private:
    void start(const QString& arguments) {
        m_process.setWorkingDirectory(m_folder.path());
        m_process.start(ORRERY_CLI, QProcess::splitCommand(arguments));
        REQUIRE(m_process.waitForStarted(-1));
    }
    int finish() {
        m_process.waitForFinished(-1);
        out = m_process.readAllStandardOutput().toStdString();
        err = m_process.readAllStandardError().toStdString();
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }

    QTemporaryDir m_folder;
    QProcess m_process;
};
