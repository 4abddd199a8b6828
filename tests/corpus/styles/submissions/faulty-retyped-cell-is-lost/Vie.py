from numpy import array
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=int(input("donner 0 ou 1 : "))
            G[i,j]=x
            while x!=0 and x!=1:
                x=int(input("j'ai dit 0 ou 1 : "))
def Vivante(G,l,c,x,y):
    return 0<=x<l and 0<=y<c and G[x,y]==1
def Voisins(G,l,c,i,j):
    n=0
    for d in [-1,0,1]:
        if Vivante(G,l,c,i-1,j+d):
            n=n+1
        if Vivante(G,l,c,i+1,j+d):
            n=n+1
        if d!=0 and Vivante(G,l,c,i,j+d):
            n=n+1
    return n
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            if Vivante(G,l,c,i,j) and n==2 or n==3:
                N[i,j]=1
            else:
                N[i,j]=0
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print("#" if Vivante(G,l,c,i,j) else ".",end="")
        print()
def Saisie():
    l=c=0
    while not(3<=l<=10 and 3<=c<=10):
        l=int(input("donner l : "))
        c=int(input("donner c : "))
    return l,c
l,c=Saisie()
G=array([[int]*c]*l)
N=array([[int]*c]*l)
Remplir(G,l,c)
g=0
while not(1<=g<=10):
    g=int(input("donner g : "))
for i in range(g):
    Generation(G,l,c,N)
Afficher(G,l,c)
print("Vivantes :",(G==1).sum())
