'use strict';

for (const statement of document.querySelectorAll('.statement')) {
  renderMathInElement(statement, {
    delimiters: [
      {left: '$$$$$$', right: '$$$$$$', display: true},
      {left: '$$$', right: '$$$', display: false},
      {left: '$$', right: '$$', display: true},
      {left: '$', right: '$', display: false},
      {left: '\\(', right: '\\)', display: false},
      {left: '\\[', right: '\\]', display: true},
    ],
    strict: false,
    throwOnError: false,
  });
}
