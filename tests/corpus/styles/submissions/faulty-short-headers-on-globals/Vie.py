from numpy import array
G=array([[0]*10]*10)
N=array([[0]*10]*10)
def saisie():
    global l,c
    l=int(input("l: "))
    while l>10 or l<3:
        l=int(input("l: "))
    c=int(input("c: "))
    while c>10 or c<3:
        c=int(input("c: "))
def remplir(G,l,c):
    for x in range(l):
        for y in range(c):
            G[x,y]=int(input("case: "))
            while G[x,y]>1 or G[x,y]<0:
                G[x,y]=int(input("case: "))
def voisin(x,y):
    t=0
    for a in range(x-1,x+2):
        for b in range(y-1,y+2):
            if a>=0 and a<l and b>=0 and b<c:
                t=t+G[a,b]
    return t
def generation():
    for x in range(l):
        for y in range(c):
            t=voisin(x,y)
            if t==3 or (t==2 and G[x,y]==1):
                N[x,y]=1
            else:
                N[x,y]=0
def affiche():
    for x in range(l):
        ch=""
        for y in range(c):
            if G[x,y]==1:
                ch=ch+"#"
            else:
                ch=ch+"."
        print(ch)
saisie()
remplir(G,l,c)
g=int(input("g: "))
while g>10 or g<1:
    g=int(input("g: "))
for k in range(g):
    generation()
    G[:]=N
affiche()
print("Vivantes :",G.sum())
