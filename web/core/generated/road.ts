// Written by scripts/generate_types.py. Do not edit.

export const NEIGHBOUR_NAMES = {"neighbour:1": ["毛伢子", "Maozi"], "neighbour:2": ["拌粉嫂", "Noodles"], "neighbour:3": ["罐子伯", "Crock"], "neighbour:4": ["糖糕婆", "Granny"], "neighbour:5": ["双喜妹", "Shuangxi"], "neighbour:6": ["破烂王", "Scrap"], "neighbour:7": ["碰碰哥", "Bumper"], "neighbour:8": ["老钓", "Angler"], "neighbour:9": ["稳当姐", "Steady"], "neighbour:10": ["飘姨", "Piao"], "neighbour:11": ["金算盘", "Abacus"], "neighbour:12": ["万老师", "Mrs Wan"]} as const;

export const STOP_NAMES = {"pagoda": ["绳金塔", "Shengjin Pagoda"], "palace": ["万寿宫", "Wanshou Palace"], "bridge": ["八一桥", "Bayi Bridge"], "square": ["秋水广场", "Qiushui Square"], "pavilion": ["滕王阁", "Tengwang Pavilion"]} as const;

export const FIRST_RANK = ["初来乍到", "Newcomer"] as const;
