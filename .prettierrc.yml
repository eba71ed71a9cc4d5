printWidth: 120
# The <style> and <script> elements of the pages hold placeholders, such as {script}, which are not code.
embeddedLanguageFormatting: "off"
