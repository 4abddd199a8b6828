def Double(n):
    return n + 2


n = int(input("n = "))
print(Double(n))
