undone_move = { $name } বলেছিলেন "{ $answer }", সেই চাল ফেরানো হল।
