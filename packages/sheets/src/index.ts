export { type Cell, type DecimalMark, isBlank, isDate, numberCell, textOf } from './cell.ts';
export { undefused } from './csv/write.ts';
export { fileError, SheetError } from './error.ts';
export { looksLikeAddress, type WeighHeading } from './header.ts';
export { OUTPUT_LIMITS, type Thinner } from './limits.ts';
export { readTable, sheetsWithHeader } from './read.ts';
export { Table } from './table.ts';
export { columnOf, lettersOf } from './workbook.ts';
export { extensionOf, OUTPUT_EXTENSIONS, requireWritable, writeTable } from './write.ts';
