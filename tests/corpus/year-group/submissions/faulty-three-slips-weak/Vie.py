from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("G[i,j]"))
def voisins(G,l,c,i,j):
    p=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if 0<=a and a<l and 0<=b and b<c:
                if a!=i or b!=j:
                    p=p+G[a,b]
    return p
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            p=voisins(G,l,c,i,j)
            if p==3:
                N[i,j]=1
            elif p==2 and G[i,j]==1:
                N[i,j]=1
            else:
                N[i,j]=0
        for j in range(c):
            G[i,j]=N[i,j]
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            else:
                print(".",end="")
    print()
l=int(input("l"))
while not 3<=l<=10:
    l=int(input("l"))
c=int(input("c"))
while not 3<=c<=10:
    c=int(input("c"))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=int(input("g"))
while not 1<=g<=10:
    g=int(input("g"))
for i in range(g):
    generation(G,l,c,N)
afficher(G,l,c)
p=0
for i in range(l):
    for j in range(c):
        p=p+G[i,j]
print("Vivantes :",p)
