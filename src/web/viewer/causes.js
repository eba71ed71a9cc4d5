// The engine's sentences in Simplified Chinese, by their ids. These are the ones that a report can hold, and
// app/causes.js adds the rest.

/**
 * What `sentence_json` writes. A value that is words is a sentence itself.
 * @typedef {{text: string, id?: string, values?: (string | Sentence)[]}} Sentence
 */

/**
 * `{0}` stands for the first value, and so on.
 * @type {Record<string, string>}
 */
export const CAUSES = {
  black: "黑",
  white: "白",
  occupied: "{0}棋下在 {1}，但这里已有棋子",
  suicide: "{0}棋下在 {1}，这是自杀，己方 {2} 子被提",
  ko: "{0}棋下在 {1}，没有找劫材就立即回提",
  "bad-point": "{0} 不是 {1} 棋盘上的点，{2}",
  "counts-as-pass": "这一手按停一手处理",
  "left-out-of-setup": "摆子时已略去",
  "no-handicap-points": "让 {0} 子在 {1} 棋盘上没有惯用的位置，未摆放让子",
  "handicap-added": "让子数（HA）为 {0}，但棋谱没有摆子，已按惯例摆放",
  "ends-inside-game": "棋谱不完整，只读到中断处",
  "game-not-closed": "这局棋谱还没结束，下一局就开始了",
  "missing-start": "棋谱缺少开头的“(”，从这里开始读取",
  "bare-variation": "变化之后的节点缺少自己的“(”，已当作最后一个变化",
  "unescaped-bracket": "{0} 中的“]”没有写成“\\]”，已作为文字保留",
  "no-property": "{0} 不属于任何属性，已跳过",
  "broken-move": "{0} 不是完整的一手棋，已跳过",
  "moves-outside-game": "有着手不在任何一局棋之内，已跳过",
  "foreign-game": "从这里开始的棋谱用的是{0}，已跳过。一个文件只能有一种格式，请不要合并文件",
  "in-format": " {0} 格式",
  "another-encoding": "另一种编码",
  "bytes-after-stream": "{0} 压缩数据之后还有其他内容，已跳过",
  "one-line": "输入只有一行，视为没有白子",
  "damaged-text": "这段文字中有无法识别的字符，已用 U+FFFD 代替",
  "uncertain-encoding": "{0}，可能出现乱码",
  "unknown-encoding": "无法识别编码 {0}，已按 {1} 读取",
  "ill-fitting-encoding": "文字已按 {0} 读取，但与这种编码不太吻合",
  "iso-2022": "文字含有 ISO 2022 的转义序列，但棋谱没有声明编码（CA）",
  "bad-komi": "贴目（KM）不是数字，点目时未计贴目",
  "unknown-rules": "无法识别规则（RU）{0}，已按普通的{1}计算",
  "by-territory": "数目法",
  "by-area": "数子法",
  "bad-evaluation": "KaTrain 保存的分析（KT）已损坏或超过 4 MiB，未读取",
  "sum-heading": "与每颗{0}子相邻的空点",
  "sum-repeats": "重复出现、只算一次的点",
  "sum-repeat": "  {0} {1} 次，多算 {2} 次",
  "sum-no-repeat": "没有重复出现的点",
  "sum-total": "{0}总气数：{1} - {2} = {3}",
};

/**
 * A sentence that has no translation stays English.
 * @param {Sentence} sentence
 * @returns {string}
 */
export function inChinese({ text, id = "", values = [] }) {
  const words = values.map((value) => (typeof value === "string" ? value : inChinese(value)));
  return CAUSES[id]?.replace(/\{(\d)\}/g, (_, place) => words[place]) ?? text;
}
