/** Splits rows of names, written six to a row like the cells of a sprite. */
function names(...rows: string[]): readonly string[] {
  return rows.flatMap((row) => row.split(", "));
}

/** What screen readers call each face, in sprite order: keep in step with the files in `art/`. */
export const FACE_NAMES = {
  pets: {
    en: names(
      "Cat, Rabbit, Frog, Panda, Chick, Octopus",
      "Turtle, Butterfly, Whale, Crab, Snail, Pig",
      "Dog, Penguin, Bee, Elephant, Unicorn, Fish",
      "Owl, Giraffe, Flamingo, Ladybug, Monkey, Koala",
      "Lion, Dolphin, Duck, Chipmunk, Dinosaur, Parrot",
      "Snake, Bat, Camel, Peacock, Sloth, Seal",
    ),
    zh: names(
      "小猫, 兔子, 青蛙, 熊猫, 小鸡, 章鱼",
      "乌龟, 蝴蝶, 鲸鱼, 螃蟹, 蜗牛, 小猪",
      "小狗, 企鹅, 蜜蜂, 大象, 独角兽, 热带鱼",
      "猫头鹰, 长颈鹿, 火烈鸟, 瓢虫, 猴子, 考拉",
      "狮子, 海豚, 鸭子, 花栗鼠, 恐龙, 鹦鹉",
      "小蛇, 蝙蝠, 骆驼, 孔雀, 树懒, 海豹",
    ),
  },
  fruit: {
    en: names(
      "Apple, Banana, Grapes, Watermelon, Carrot, Cherries",
      "Pineapple, Eggplant, Broccoli, Mushroom, Corn, Avocado",
      "Strawberry, Pear, Lemon, Chili, Coconut, Garlic",
      "Peach, Peanut, Bell pepper, Blueberries, Kiwi, Greens",
      "Chestnut, Sweet potato, Pea pod, Ginger, Olives, Beans",
      "Beet, Pumpkin, Sunflower, Sprout, Rice, Salad",
    ),
    zh: names(
      "苹果, 香蕉, 葡萄, 西瓜, 胡萝卜, 樱桃",
      "菠萝, 茄子, 西兰花, 蘑菇, 玉米, 牛油果",
      "草莓, 梨, 柠檬, 辣椒, 椰子, 大蒜",
      "桃子, 花生, 青椒, 蓝莓, 猕猴桃, 青菜",
      "栗子, 红薯, 豌豆, 生姜, 橄榄, 红豆",
      "甜菜, 南瓜, 向日葵, 豆苗, 稻穗, 沙拉",
    ),
  },
  crystal: {
    en: names(
      "Diamond, Heart, Star, Drop, Emerald, Moon",
      "Cluster, Ring, Crown, Bolt, Clover, Butterfly",
      "Triangle, Key, Snowflake, Flame, Blossom, Pearl",
      "Hourglass, Leaf, Fish, Sun, Planet, Sword",
      "Bell, Note, Lotus, Cube, Bow, Goblet",
      "Crane, Gourd, Cat, Rhombus, Castle, Ingot",
    ),
    zh: names(
      "钻石, 爱心, 星星, 水滴, 祖母绿, 月亮",
      "晶簇, 戒指, 王冠, 闪电, 四叶草, 蝴蝶",
      "三角, 钥匙, 雪花, 火焰, 樱花, 珍珠",
      "沙漏, 叶子, 小鱼, 太阳, 星球, 宝剑",
      "铃铛, 音符, 莲花, 方晶, 蝴蝶结, 酒杯",
      "纸鹤, 葫芦, 小猫, 菱形, 城堡, 元宝",
    ),
  },
} as const;
