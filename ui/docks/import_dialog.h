#pragma once

#include "core/formats/tables/table.h"
#include "ui/document/document.h"

class QWidget;

namespace orrery {

/// Previews a table, lets the user correct its columns, units and decimal mark, and then imports it as one undo step.
/// `read` gives the text, and is called off the window's thread.
void openImportDialog(Document& document, QWidget* parent, const QString& source,
                      const std::function<std::string()>& read);

/// The same for a file on disk, with the files that belong beside it.
void openImportFile(Document& document, QWidget* parent, const QString& path);

/// The same for bodies that were copied.
void openImportTable(Document& document, QWidget* parent, const QString& source,
                     const std::shared_ptr<const Table>& table);
/// Tells what an import or a fetch assumed or left out.
void reportNotes(Document& document, QWidget* parent, Index added, const std::vector<std::string>& notes);

} // namespace orrery
