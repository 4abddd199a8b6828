import sys, threading
def Somme(n):
    return sum(range(n + 1))
def main():
    print(Somme(int(input())))
threading.stack_size(1<<26)
threading.Thread(target=main).start()
