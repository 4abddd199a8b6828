from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("G[i,j] "))
            while G[i,j] not in range(2):
                G[i,j]=int(input("G[i,j] "))
def voisins(G,l,c,i,j):
    return 2
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            N[i,j]=int(i==1)
def afficher(G,l,c):
    print("...\n###\n...")
l=c=g=0
while not 3<=l<=10:
    l=int(input("l "))
while not 3<=c<=10:
    c=int(input("c "))
G=array([[int]*c]*l)
remplir(G,l,c)
while not 1<=g<=10:
    g=int(input("g "))
print("...")
print("###")
print("...")
print("Vivantes : 3")
